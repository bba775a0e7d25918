"""Companies, events and Landmarks, as what each adds to the shared procedures."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from emptychair.core.rules import Rule
from emptychair.games.lost_atlas.box import rules


class Powers(NamedTuple):
    """The points at which a procedure can be changed. Each holds the rule that turns it on."""

    bridges: Rule | None = None
    tunnels: Rule | None = None
    passes_full_cities: Rule | None = None
    tile_after_upgrade: Rule | None = None
    suburbs: Rule | None = None
    extra_hub: Rule | None = None
    chooses_home: Rule | None = None
    two_homes: Rule | None = None
    doubles_destinations: Rule | None = None
    unlimited_counts: Rule | None = None
    owns_two_train: Rule | None = None
    stops_at_permanent_train: Rule | None = None
    extra_stop: Rule | None = None
    last_run: Rule | None = None
    extra_train_room: Rule | None = None
    third_round: Rule | None = None
    buys_track: Rule | None = None
    issues_every_round: Rule | None = None
    buys_two_shares: Rule | None = None
    extra_merger_round: Rule | None = None
    triple_jump: Rule | None = None
    bids_for_pullman: Rule | None = None
    buys_own_shares: Rule | None = None
    half_pays: Rule | None = None


class Special(StrEnum):
    """What a president's certificate makes the Conglomerate do."""

    BREAKTHROUGH = "breakthrough"
    EXTRA_HUB = "extra hub"
    PURPLE_PORT = "purple port"
    EXTRA_TRAIN = "extra train"
    GROW_SUBURBS = "grow suburbs"
    OVERLAYS = "overlays"
    UPGRADE_HOMES = "upgrade homes"
    NOTHING = "nothing"


class Modifier(NamedTuple):
    """A Minor or an event: the powers that it always gives, and a Minor's special action."""

    rule: Rule
    powers: Powers = Powers()
    special: Special = Special.BREAKTHROUGH


BASE_MINORS = {
    "Adaptive": Modifier(rules.ADAPTIVE, Powers(chooses_home=rules.ADAPTIVE)),
    "Agricultural": Modifier(rules.AGRICULTURAL, Powers(tile_after_upgrade=rules.AGRICULTURAL)),
    "Bridging": Modifier(rules.BRIDGING, Powers(bridges=rules.BRIDGING)),
    "Eastern Mining": Modifier(rules.EASTERN_MINING),
    "Expansive": Modifier(rules.EXPANSIVE, Powers(extra_hub=rules.EXPANSIVE), Special.EXTRA_HUB),
    "Express": Modifier(rules.EXPRESS, Powers(extra_stop=rules.EXPRESS)),
    "Northern Port": Modifier(rules.NORTHERN_PORT, special=Special.PURPLE_PORT),
    "Overnight": Modifier(rules.OVERNIGHT, Powers(passes_full_cities=rules.OVERNIGHT)),
    "Resourceful": Modifier(rules.RESOURCEFUL, Powers(last_run=rules.RESOURCEFUL)),
    "Spacious": Modifier(rules.SPACIOUS, Powers(extra_train_room=rules.SPACIOUS), Special.EXTRA_TRAIN),
    "Suburban": Modifier(rules.SUBURBAN, Powers(suburbs=rules.SUBURBAN), Special.GROW_SUBURBS),
    "Tunneling": Modifier(rules.TUNNELING, Powers(tunnels=rules.TUNNELING), Special.OVERLAYS),
}
NEW_MINORS = {
    "Circus": Modifier(rules.CIRCUS, Powers(doubles_destinations=rules.CIRCUS)),
    "Coupling": Modifier(rules.COUPLING, Powers(unlimited_counts=rules.COUPLING)),
    "Manufacturing": Modifier(
        rules.MANUFACTURING,
        Powers(owns_two_train=rules.MANUFACTURING, stops_at_permanent_train=rules.MANUFACTURING),
        Special.NOTHING,
    ),
    "Twin Cities": Modifier(rules.TWIN_CITIES, Powers(two_homes=rules.TWIN_CITIES), Special.UPGRADE_HOMES),
}
MINORS = BASE_MINORS | NEW_MINORS

EVENTS = {
    "Overtime": Modifier(rules.OVERTIME, Powers(third_round=rules.OVERTIME)),
    "Rural Expansion": Modifier(rules.RURAL_EXPANSION, Powers(buys_track=rules.RURAL_EXPANSION)),
    "Stock Bonanza": Modifier(rules.STOCK_BONANZA, Powers(issues_every_round=rules.STOCK_BONANZA)),
    "Corporate Subsidies": Modifier(
        rules.CORPORATE_SUBSIDIES, Powers(buys_two_shares=rules.CORPORATE_SUBSIDIES)
    ),
    "Merger Mania": Modifier(rules.MERGER_MANIA, Powers(extra_merger_round=rules.MERGER_MANIA)),
    "Record Gains": Modifier(rules.RECORD_GAINS, Powers(triple_jump=rules.RECORD_GAINS)),
    "Train Auction Today": Modifier(rules.TRAIN_AUCTION, Powers(bids_for_pullman=rules.TRAIN_AUCTION)),
    "Tycoons Rejoice": Modifier(rules.TYCOONS_REJOICE, Powers(buys_own_shares=rules.TYCOONS_REJOICE)),
    "Unions Win!": Modifier(rules.UNIONS_WIN, Powers(half_pays=rules.UNIONS_WIN)),
}


@lru_cache(maxsize=200)
def _powers(names: tuple[str, ...]) -> Powers:
    active = [modifier.powers for name in names if (modifier := MINORS.get(name) or EVENTS.get(name))]
    return Powers(*(next(filter(None, sources), None) for sources in zip(*active, strict=True)))


def powers_of(minors: Iterable[str], event: str = "") -> Powers:
    return _powers((*minors, event if event in EVENTS else ""))


class Role(StrEnum):
    """How a Landmark earns."""

    STOP = "stop"
    ONCE = "once"
    MIRAGE = "mirage"
    DESERT = "desert"
    BONUS = "bonus"
    BETWEEN_STOPS = "between stops"
    PORTAL = "portal"
    PARK = "park"
    IGNORED = "ignored"


class Landmark(NamedTuple):
    """`order` is its place among Landmarks as a target, None if it is never one."""

    rule: Rule
    order: int | None
    role: Role
    price_steps: int = 0
    gives_two_train: bool = False

    @property
    def takes_a_count(self) -> bool:
        return self.role in (Role.STOP, Role.ONCE, Role.MIRAGE)

    @property
    def has_value(self) -> bool:
        return self.takes_a_count or self.role == Role.BONUS


LANDMARKS = {
    "Waterfall": Landmark(rules.WATERFALL, 0, Role.ONCE),
    "Rock Formation": Landmark(rules.ROCK_FORMATION, 1, Role.ONCE, price_steps=2),
    "Grand Junction": Landmark(rules.GRAND_JUNCTION, 2, Role.STOP),
    "Mirage": Landmark(rules.MIRAGE, 3, Role.MIRAGE),
    "Desert": Landmark(rules.MIRAGE, 3, Role.DESERT),
    "Cave": Landmark(rules.CAVE, 4, Role.BONUS),
    "Wildflower Valley": Landmark(rules.WILDFLOWER_VALLEY, 5, Role.BETWEEN_STOPS),
    "Void": Landmark(rules.VOID, 6, Role.PORTAL),
    "Canyon": Landmark(rules.CANYON, 7, Role.ONCE, gives_two_train=True),
    "Park": Landmark(rules.PARK, None, Role.PARK),
    "Ancient Ruins": Landmark(rules.LANDMARK_TARGETS, None, Role.IGNORED),
    "Cliff": Landmark(rules.LANDMARK_TARGETS, None, Role.IGNORED),
}
