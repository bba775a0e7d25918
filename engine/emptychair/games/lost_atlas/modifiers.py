"""Companies, events and Landmarks, as what each adds to the shared procedures."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from emptychair.core.rules import Rule
from emptychair.games.lost_atlas import rules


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
    third_round: Rule | None = None
    buys_track: Rule | None = None
    issues_every_round: Rule | None = None
    buys_two_shares: Rule | None = None
    extra_merger_round: Rule | None = None
    triple_jump: Rule | None = None
    bids_for_pullman: Rule | None = None
    buys_own_shares: Rule | None = None
    half_pays: Rule | None = None


class Modifier(NamedTuple):
    """A Minor or an event. `standing` is what it always does; `special` names its president's action."""

    rule: Rule
    standing: str = ""
    powers: tuple[str, ...] = ()
    special: str = "breakthrough"


BASE_MINORS = {
    "Adaptive": Modifier(rules.ADAPTIVE, "", ("chooses_home",)),
    "Agricultural": Modifier(rules.AGRICULTURAL, "A yellow tile after each upgrade", ("tile_after_upgrade",)),
    "Bridging": Modifier(rules.BRIDGING, "Bridges water; city upgrades face it", ("bridges",)),
    "Eastern Mining": Modifier(rules.EASTERN_MINING),
    "Expansive": Modifier(rules.EXPANSIVE, "One more hub, for 40", ("extra_hub",), "extra hub"),
    "Express": Modifier(rules.EXPRESS),
    "Northern Port": Modifier(rules.NORTHERN_PORT, special="purple port"),
    "Overnight": Modifier(rules.OVERNIGHT, "Passes cities full of your hubs, for 0", ("passes_full_cities",)),
    "Resourceful": Modifier(rules.RESOURCEFUL),
    "Spacious": Modifier(rules.SPACIOUS, special="extra train"),
    "Suburban": Modifier(rules.SUBURBAN, "A suburb after each action", ("suburbs",), "grow suburbs"),
    "Tunneling": Modifier(
        rules.TUNNELING, "Prefers mountains, and gains 20 on each", ("tunnels",), "overlays"
    ),
}
NEW_MINORS = {
    "Circus": Modifier(rules.CIRCUS, "Destinations count twice", ("doubles_destinations",)),
    "Coupling": Modifier(rules.COUPLING, "Every city counts", ("unlimited_counts",)),
    "Manufacturing": Modifier(
        rules.MANUFACTURING,
        "An extra 2-train; stops buying at a 5",
        ("owns_two_train", "stops_at_permanent_train"),
        "nothing",
    ),
    "Twin Cities": Modifier(rules.TWIN_CITIES, "", ("two_homes",), "upgrade homes"),
}
MINORS = BASE_MINORS | NEW_MINORS

EVENTS = {
    "Overtime": Modifier(rules.OVERTIME, "A third Operating Round", ("third_round",)),
    "Rural Expansion": Modifier(rules.RURAL_EXPANSION, "Buys extra yellow tiles", ("buys_track",)),
    "Stock Bonanza": Modifier(rules.STOCK_BONANZA, "Issues a share every round", ("issues_every_round",)),
    "Corporate Subsidies": Modifier(
        rules.CORPORATE_SUBSIDIES, "Two shares of a new company", ("buys_two_shares",)
    ),
    "Merger Mania": Modifier(rules.MERGER_MANIA, "An extra Merger Round", ("extra_merger_round",)),
    "Record Gains": Modifier(rules.RECORD_GAINS, "Its price can rise three steps", ("triple_jump",)),
    "Train Auction Today": Modifier(rules.TRAIN_AUCTION, "Bids a tenth of its cash", ("bids_for_pullman",)),
    "Tycoons Rejoice": Modifier(rules.TYCOONS_REJOICE, "Buys its own shares", ("buys_own_shares",)),
    "Unions Win!": Modifier(rules.UNIONS_WIN, "Half pays if its price still rises", ("half_pays",)),
}


@lru_cache(maxsize=200)
def _powers(names: tuple[str, ...]) -> Powers:
    active = [modifier for name in names if (modifier := MINORS.get(name) or EVENTS.get(name))]
    return Powers(**{power: modifier.rule for modifier in active for power in modifier.powers})


def powers_of(minors: Iterable[str], event: str = "") -> Powers:
    return _powers((*minors, event if event in EVENTS else ""))


class Landmark(NamedTuple):
    """`order` is its place among Landmarks as a target, None if it is never one. `role` is how it earns."""

    rule: Rule
    order: int | None
    role: str
    price_steps: int = 0
    gives_two_train: bool = False

    @property
    def takes_a_count(self) -> bool:
        return self.role in ("stop", "once", "mirage")

    @property
    def has_value(self) -> bool:
        return self.takes_a_count or self.role == "bonus"


LANDMARKS = {
    "Waterfall": Landmark(rules.WATERFALL, 0, "once"),
    "Rock Formation": Landmark(rules.ROCK_FORMATION, 1, "once", price_steps=2),
    "Grand Junction": Landmark(rules.GRAND_JUNCTION, 2, "stop"),
    "Mirage": Landmark(rules.MIRAGE, 3, "mirage"),
    "Desert": Landmark(rules.MIRAGE, 3, "desert"),
    "Cave": Landmark(rules.CAVE, 4, "bonus"),
    "Wildflower Valley": Landmark(rules.WILDFLOWER_VALLEY, 5, "between stops"),
    "Void": Landmark(rules.VOID, 6, "portal"),
    "Canyon": Landmark(rules.CANYON, 7, "once", gives_two_train=True),
    "Park": Landmark(rules.PARK, None, "park"),
    "Ancient Ruins": Landmark(rules.LANDMARK_TARGETS, None, "ignored"),
    "Cliff": Landmark(rules.LANDMARK_TARGETS, None, "ignored"),
}
