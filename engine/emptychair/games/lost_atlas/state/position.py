"""Everything on the table, with the settings and printed figures that a game is played by."""

from collections import Counter
from typing import Any, NamedTuple

from emptychair.games.lost_atlas.box.components import ADAPTIVE_PIECE
from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.box.modifiers import BASE_MINORS, NEW_MINORS, Powers, powers_of
from emptychair.games.lost_atlas.box.numbers import (
    ENDLESS,
    EXTRA_HUB_COST,
    HUB_COST,
    LAST_CYCLE,
    MAJOR_SHARES,
    SPARE_HUBS,
    SUBURBS,
    TRAIN_PHASES,
    Round,
)
from emptychair.games.lost_atlas.box.tiles import COLOURS
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, NO_MAP, Board, Cell
from emptychair.games.lost_atlas.state.charters import Card, Company, Conglomerate, You, certificates
from emptychair.games.lost_atlas.state.pieces import Piece
from emptychair.games.lost_atlas.state.settings import Printed, Progress, Settings, Stage


class Position(NamedTuple):
    """Everything on the table, with the game's settings.

    Fields are named for the format's keys, so `company` holds all of yours. `named_phase` is the phase only
    if someone has named it: read `phase`. `operating` is the company whose best run an example asks for.
    """

    named_phase: str | None = None
    cycle: int = 1
    round: Round = Round.OR2
    event: str = ""
    train_stack: tuple[int, ...] | None = None
    best_train: int | None = None
    pool_trains: tuple[int, ...] = ()
    operating: str = ""
    landmarks: bool = False
    adaptive: bool = False
    columns: tuple[tuple[str, ...], ...] = ()
    pieces: tuple[Piece, ...] = ()
    conglomerate: Conglomerate = Conglomerate()
    company: tuple[Company, ...] = ()
    you: You = You()
    map: Board = NO_MAP
    progress: Progress = Progress()
    settings: Settings = Settings()
    printed: Printed = Printed()

    @property
    def best_train_seen(self) -> int:
        """The best train that the trains themselves show to have been bought, or 0."""
        sold_out = self.train_stack[0] - 1 if self.train_stack else 0
        yours = (min(train, ENDLESS) for company in self.company for train in company.trains or ())
        return max(sold_out, self.best_train or 0, self.conglomerate.train or 0, *yours)

    @property
    def phase(self) -> str:
        return self.named_phase or TRAIN_PHASES.get(self.best_train_seen, "yellow")

    @property
    def powers(self) -> Powers:
        return powers_of(self.conglomerate.minors, self.event)

    @property
    def is_live_game(self) -> bool:
        """Whether this is a game on a Play page, as opposed to an example."""
        return self.progress.stage is not Stage.START

    def with_progress(self, **fields: Any) -> "Position":
        return self._replace(progress=self.progress._replace(**fields))

    def with_settings(self, **fields: Any) -> "Position":
        return self._replace(settings=self.settings._replace(**fields))

    def with_bot(self, **fields: Any) -> "Position":
        return self._replace(conglomerate=self.conglomerate._replace(**fields))

    def with_hex(self, at: Hex, **fields: Any) -> "Position":
        return self._replace(map=self.map.changed(at, **fields))

    @property
    def all_companies(self) -> list[Company]:
        """Yours and the Conglomerate, in the order of `company_names`."""
        return list(map(self.find_company, self.company_names))

    @property
    def company_names(self) -> list[str]:
        """The Conglomerate, then the companies of yours that are listed."""
        return [CONGLOMERATE, *(company.name for company in self.company)]

    def find_company(self, name: str) -> Company:
        """Find a company by its name. The Conglomerate is one too, as far as shares and money go."""
        if name != CONGLOMERATE:
            return next(company for company in self.company if company.name == name)
        bot, you = self.conglomerate, self.you
        return Company(
            name,
            bot.price,
            bot.arrived,
            conglomerate_shares=bot.shares,
            your_shares=you.conglomerate_shares,
            pool_shares=self.pool_shares,
            major=True,
            minors=bot.minors,
            you_sold=you.sold_conglomerate,
            treasury=bot.treasury,
        )

    def with_company(self, name: str, /, **fields: Any) -> "Position":
        new = self.find_company(name)._replace(**fields)
        if name != CONGLOMERATE:
            return self._replace(company=tuple(new if it.name == name else it for it in self.company))
        # Its shares in the bank pool are those that are nowhere else.
        you = self.you._replace(conglomerate_shares=new.your_shares, sold_conglomerate=new.you_sold)
        return self._replace(you=you).with_bot(
            price=new.price, arrived=new.arrived, shares=new.conglomerate_shares, treasury=new.treasury
        )

    @property
    def open_companies(self) -> list[Company]:
        """Your companies that have not closed."""
        return [company for company in self.company if not company.is_closed]

    def abilities(self, name: str) -> tuple[str, ...]:
        """List the Minors whose abilities a company has. One that is only a hub on the map is a Minor."""
        if name == CONGLOMERATE:
            return self.conglomerate.minors
        return next((it.abilities for it in self.company if it.name == name), (name,))

    @property
    def destination_value(self) -> int:
        return self.printed.destinations[COLOURS.index(self.phase)]

    def revenue(self, cell: Cell, stop: int = 0) -> int:
        """Give what a city's stop or a Destination shows. The player's own reading of a tile comes first."""
        track = cell.track
        if cell.terrain == "destination":
            return self.destination_value if cell.value is None else cell.value
        if track is None:
            return 0
        corrected = self.printed.revenues.get(f"{track.colour} {track.on}", ())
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
        return self.starting_hubs + SPARE_HUBS + bool(self.powers.extra_hub) - len(bot.hubs_left)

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
        hubs = (
            *[HUB_COST] * SPARE_HUBS,
            *([EXTRA_HUB_COST] if self.powers.extra_hub and not extra_placed else []),
        )
        # An example may leave a home out of the picture, but a hub on a Capital is never a starting one.
        later = sum(not it.extra_hub for it in placed if it.terrain == "capital" or it.home in absorbed)
        return hubs[max(later, self.hubs_placed - self.starting_hubs - extra_placed) :]

    def without_spare_hub(self, cost: int) -> "Position":
        left = list(self.hubs_left)
        left.remove(cost)
        return self.with_bot(hubs_left=tuple(left))

    @property
    def suburbs_left(self) -> int:
        placed = [self.map[at].suburb for at in self.map.stops] or [
            it.suburb for it in self.conglomerate.cities or ()
        ]
        return max(0, SUBURBS - sum(placed)) if self.powers.suburbs else 0

    @property
    def under_charter(self) -> int:
        if self.conglomerate.under_charter is not None:
            return self.conglomerate.under_charter
        return max(
            0,
            LAST_CYCLE
            - self.cycle
            - (self.round not in (Round.STOCK, Round.OR1) or self.conglomerate.issued),
        )

    @property
    def pool_shares(self) -> int:
        """The Conglomerate's own shares in the bank pool."""
        return max(
            0, MAJOR_SHARES - self.conglomerate.shares - self.under_charter - self.you.conglomerate_shares
        )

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
        """Count the slots that a company could take. A home's is held until its Minor has a hub in it."""
        cell = self.map[at]
        owners = [it.name for it in self.open_companies if cell.home in it.abilities]
        reserved = not stop and (at in self.unlaunched_homes or any(not cell.has_hub(it) for it in owners))
        return 0 if cell.has_hub(company) else max(0, cell.slots(stop) - len(cell.hubs_in(stop)) - reserved)

    @property
    def minors_in_game(self) -> list[str]:
        """With no map and no columns, the player may name any."""
        if self.columns:
            return sorted(
                {*self.conglomerate.minors, *(minor for column in self.columns for minor in column)}
            )
        if not self.map:
            return [*BASE_MINORS, *(NEW_MINORS if self.landmarks else ())]
        homeless = self.adaptive or any(piece.number == ADAPTIVE_PIECE for piece in self.pieces)
        return sorted({cell.home for _, cell in self.map.claimed() if cell.home} | {*["Adaptive"] * homeless})

    def without_in_columns(self, minor: str) -> "Position":
        return self._replace(
            columns=tuple(tuple(it for it in column if it != minor) for column in self.columns)
        )

    def lacks_home(self, minor: str) -> bool:
        powers = powers_of([minor])
        return len(self.map.homes(minor)) < (2 if powers.two_homes else 1) and not powers.chooses_home

    @property
    def rounds_held(self) -> list[Round]:
        """The rounds of this cycle, as the event and the phase stand."""
        powers, green = self.powers, self.phase != "yellow"
        held = {
            Round.OR3: powers.third_round,
            Round.EXTRA_MERGER: green and powers.extra_merger_round,
            Round.MERGER: green,
        }
        return [it for it in Round if held.get(it, True)]

    @property
    def cards_left(self) -> list[Card]:
        """The cards in the Action Deck, in order only if we keep it."""
        bot = self.conglomerate
        if bot.deck is not None:
            return list(bot.deck)
        cards = Counter(card for minor in bot.minors for card in certificates(minor))
        return list((cards - Counter(bot.played)).elements())

    @property
    def is_deck_ours(self) -> bool:
        """Whether the page keeps the Action Deck, so that the player has no cards to handle."""
        return self.is_live_game and not self.settings.real_cards
