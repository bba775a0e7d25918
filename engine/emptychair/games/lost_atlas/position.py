"""Everything on the table. The field names are the example format's keys."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from emptychair.games.lost_atlas.board import CONGLOMERATE, NO_MAP, Board, Cell
from emptychair.games.lost_atlas.hexes import Hex
from emptychair.games.lost_atlas.modifiers import Powers, powers_of
from emptychair.games.lost_atlas.pieces import Piece
from emptychair.games.lost_atlas.tiles import COLOURS

ROUNDS = ("SR", "OR1", "extra MR", "OR2", "OR3", "MR")
HUB_COST, EXTRA_HUB_COST = 60, 40
SUBURBS = 2
TRAIN_PHASES = {2: "yellow", 3: "green", 4: "green", 5: "purple", 6: "purple", 7: "grey"}


class Card(NamedTuple):
    minor: str
    president: bool = False

    def __str__(self) -> str:
        return f"{self.minor} {'president' if self.president else 'single'}"


def certificates(minor: str) -> tuple[Card, ...]:
    return (Card(minor, president=True), *[Card(minor)] * 3)


class City(NamedTuple):
    """A stop in the Conglomerate's network. With no map, the player keeps a list of these."""

    value: int | None = None
    is_: str = "city"
    hub: bool = False
    suburb: bool = False
    name: str = ""
    home: str = ""

    @property
    def is_basic(self) -> bool:
        return Cell(self.is_, self.home).is_basic_city


class Conglomerate(NamedTuple):
    """None means that nobody has said: such a figure is derived from the rules, or asked for.

    With `at_least`, the treasury leaves out dividends from your companies, so it may hold more.
    """

    minors: tuple[str, ...] = ()
    treasury: int = 450
    at_least: bool = False
    price: int = 60
    arrived: int | None = None
    train: int | None = None
    card: Card | None = None
    deck: tuple[Card, ...] | None = None
    played: tuple[Card, ...] = ()
    hubs_left: tuple[int, ...] | None = None
    shares: int = 6
    under_charter: int | None = None
    issued: bool = False
    own_bought: int = 0
    used: tuple[str, ...] = ()
    pullman: bool = False
    cities: tuple[City, ...] | None = None


class Company(NamedTuple):
    """One of yours. `sold` and `you_sold` are about this Stock Round; `launched` is a cycle."""

    name: str
    price: int | None = None
    arrived: int | None = None
    conglomerate_shares: int = 0
    your_shares: int = 2
    pool_shares: int = 0
    major: bool = False
    minors: tuple[str, ...] = ()
    direct: bool = False
    operated: bool = True
    launched: int | None = None
    sold: bool = False
    you_sold: bool = False

    @property
    def all_shares(self) -> int:
        return 10 if self.major or self.direct or len(self.minors) > 1 else 5

    @property
    def treasury_shares(self) -> int:
        return self.all_shares - self.conglomerate_shares - self.your_shares - self.pool_shares

    @property
    def abilities(self) -> tuple[str, ...]:
        return self.minors or (self.name,)


class You(NamedTuple):
    cash: int | None = None
    conglomerate_shares: int = 0
    sold_conglomerate: bool = False


class Rulings(NamedTuple):
    target: str = "nearest"


class Table(NamedTuple):
    """What only a Play page needs: where the game stands, the settings, and what we were told once."""

    stage: str = "start"
    ledger: bool = False
    real_cards: bool = False
    operated: tuple[str, ...] = ()
    brush: str = ""
    map_name: str = ""
    faces: Mapping[str, Any] = {}
    maps: Mapping[str, Any] = {}


class Position(NamedTuple):
    """`phase_` is the phase if someone has named it. Read `phase`."""

    phase_: str | None = None
    cycle: int = 1
    round: str = "OR2"
    event: str = ""
    train_stack: tuple[int, ...] | None = None
    best_train: int | None = None
    destinations: tuple[int, ...] = (30, 40, 70, 100)
    revenues: Mapping[str, tuple[int, ...]] = {}
    pullman_value: int | None = None
    rulings: Rulings = Rulings()
    choose_for_me: bool = False
    landmarks: bool = False
    adaptive: bool = False
    columns: tuple[tuple[str, ...], ...] = ()
    view: int = 0
    pieces: tuple[Piece, ...] = ()
    conglomerate: Conglomerate = Conglomerate()
    company: tuple[Company, ...] = ()
    you: You = You()
    map: Board = NO_MAP
    play: Table = Table()

    @property
    def best_train_seen(self) -> int:
        """The best train that the trains themselves show to have been bought, or 0."""
        sold_out = self.train_stack[0] - 1 if self.train_stack else 0
        return max(sold_out, self.best_train or 0, self.conglomerate.train or 0)

    @property
    def phase(self) -> str:
        return self.phase_ or TRAIN_PHASES.get(self.best_train_seen, "yellow")

    @property
    def powers(self) -> Powers:
        return powers_of(self.conglomerate.minors, self.event)

    @property
    def in_play(self) -> bool:
        """A game on a Play page, as opposed to an example."""
        return self.play.stage != "start"

    def with_bot(self, **fields: Any) -> "Position":
        return self._replace(conglomerate=self.conglomerate._replace(**fields))

    def with_hex(self, at: Hex, **fields: Any) -> "Position":
        return self._replace(map=self.map.changed(at, **fields))

    def with_company(self, name: str, /, **fields: Any) -> "Position":
        return self._replace(
            company=tuple(it._replace(**fields) if it.name == name else it for it in self.company)
        )

    def find_company(self, name: str) -> Company:
        return next(company for company in self.company if company.name == name)

    @property
    def destination_value(self) -> int:
        return self.destinations[COLOURS.index(self.phase)]

    def revenue(self, cell: Cell, stop: int = 0) -> int:
        """What a city's stop or a Destination shows. The player's own reading of a tile comes first."""
        track = cell.track
        if cell.terrain == "destination":
            return self.destination_value if cell.value is None else cell.value
        if track is None:
            return 0
        corrected = self.revenues.get(f"{track.colour} {track.on}", ())
        return corrected[min(stop, len(corrected) - 1)] if corrected else track.stops[stop][1]

    @property
    def hubs_placed(self) -> int:
        bot = self.conglomerate
        if self.map:
            return len(self.map.hubs_of())
        if bot.cities is not None:
            return sum(city.hub for city in bot.cities)
        if bot.hubs_left is None:
            return self.starting_hubs + len(bot.minors[2:])
        return self.starting_hubs + 2 + bool(self.powers.extra_hub) - len(bot.hubs_left)

    @property
    def starting_hubs(self) -> int:
        return 3 if powers_of(self.conglomerate.minors[:2]).two_homes else 2

    def _hub_cities(self) -> list[Cell]:
        if self.map:
            return [self.map[at] for at in self.map.hubs_of()]
        listed = (it for it in self.conglomerate.cities or () if it.hub)
        return [Cell("capital" if it.is_ == "capital" else "city", it.home) for it in listed]

    @property
    def hubs_left(self) -> tuple[int, ...]:
        """Their costs, in the order that it uses them."""
        if self.conglomerate.hubs_left is not None:
            return tuple(sorted(self.conglomerate.hubs_left, reverse=True))
        absorbed = self.conglomerate.minors[2:]
        placed = self._hub_cities()
        # Only the 40 hub can be in a city that is neither a Capital nor one of its homes.
        strays = sum(cell.terrain == "city" for cell in placed) - self.starting_hubs - len(absorbed)
        extra_placed = any(cell.extra_hub for cell in placed) or bool(self.powers.extra_hub and strays == 1)
        hubs = (HUB_COST, HUB_COST, *([EXTRA_HUB_COST] if self.powers.extra_hub and not extra_placed else []))
        # An example may leave a home out of the picture, but a hub on a Capital is never a starting one.
        later = sum(not it.extra_hub for it in placed if it.terrain == "capital" or it.home in absorbed)
        return hubs[max(later, self.hubs_placed - self.starting_hubs - extra_placed) :]

    def without_spare_hub(self, cost: int) -> "Position":
        left = list(self.hubs_left)
        left.remove(cost)
        return self.with_bot(hubs_left=tuple(left))

    @property
    def suburbs_left(self) -> int:
        placed = [cell.suburb for _, cell in self.map] or [it.suburb for it in self.conglomerate.cities or ()]
        return max(0, SUBURBS - sum(placed)) if self.powers.suburbs else 0

    @property
    def under_charter(self) -> int:
        if self.conglomerate.under_charter is not None:
            return self.conglomerate.under_charter
        return max(0, 4 - self.cycle - (self.round not in ("SR", "OR1") or self.conglomerate.issued))

    @property
    def pool_shares(self) -> int:
        """The Conglomerate's own shares in the bank pool."""
        return max(0, 10 - self.conglomerate.shares - self.under_charter - self.you.conglomerate_shares)

    @property
    def your_companies(self) -> list[str]:
        """Those that are listed, and any other that has a hub."""
        on_map = (
            hub
            for _, cell in self.map.claimed()
            for hub in (*cell.hubs, *cell.far_hubs)
            if hub != CONGLOMERATE
        )
        return list(dict.fromkeys([*(company.name for company in self.company), *on_map]))

    @property
    def launched(self) -> frozenset[str]:
        merged = (minor for company in self.company for minor in company.minors)
        return frozenset([*self.conglomerate.minors, *self.your_companies, *merged])

    @property
    def unlaunched_homes(self) -> frozenset[Hex]:
        launched = self.launched
        homes = ((at, cell) for at, cell in self.map.claimed() if cell.home and cell.home not in launched)
        # Only Expansive's hub can share a home with a Minor that it has not absorbed.
        shared = self.powers.extra_hub
        return frozenset(
            at for at, cell in homes if len(cell.hubs) < cell.slots() and (shared or not cell.has_hub())
        )

    def open_slots(self, at: Hex, stop: int = 0, company: str = CONGLOMERATE) -> int:
        """Slots that a company could take: a home's slot is held for its Minor until that has a hub in it."""
        cell = self.map[at]
        owners = [it.name for it in self.company if cell.home in it.abilities]
        reserved = not stop and (at in self.unlaunched_homes or any(not cell.has_hub(it) for it in owners))
        return 0 if cell.has_hub(company) else max(0, cell.slots(stop) - len(cell.hubs_in(stop)) - reserved)
