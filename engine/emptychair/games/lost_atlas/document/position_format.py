"""The example format's keys for this game, and the checks that span several of them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from emptychair.core import schema
from emptychair.core.errors import IllegalError, InputError, Place, quoted, suggestion
from emptychair.core.frozen import FrozenMap
from emptychair.core.schema import FLAG, Codec, Document, folded, list_of, name, number, table
from emptychair.games.lost_atlas.box.hexes import Hex, hex_name
from emptychair.games.lost_atlas.box.modifiers import EVENTS, MINORS, powers_of
from emptychair.games.lost_atlas.box.numbers import (
    DESTINATIONS,
    EXTRA_HUB_COST,
    HUB_COST,
    INFINITE,
    LAST_CYCLE,
    MAJOR_SHARES,
    MAX_CASH,
    MAX_RUN,
    MAX_TRAINS,
    PRICES,
    Round,
)
from emptychair.games.lost_atlas.box.tiles import COLOURS
from emptychair.games.lost_atlas.document import map_format
from emptychair.games.lost_atlas.document.map_format import COMPANY_NAME, HEX, LANDMARK, TILE, TRAIN, VALUE
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, Board
from emptychair.games.lost_atlas.state.charters import Card, City, Company, Conglomerate, You
from emptychair.games.lost_atlas.state.pieces import Piece
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import (
    CompanyTurn,
    Face,
    Part,
    Printed,
    Progress,
    Settings,
    Stage,
)

CORRECTABLE = tuple(f"{colour} {on}" for on in ("mine", "port", "capital") for colour in COLOURS)

_MINOR = name(MINORS, "a Minor")
_MINORS = list_of(_MINOR, len(MINORS), distinct=True)
_PHASE = name(COLOURS, "a phase")
_PRICE = schema.number_among(PRICES, "on the price track")
_CASH = number(0, MAX_CASH)
_SHARES = number(0, 10)
_ORDER = number(0, 10**6)
_KNOWN = {folded(it): it for it in (*MINORS, CONGLOMERATE)} | {"the conglomerate": CONGLOMERATE}


def _parse_card(text: str) -> Card:
    minor, _, share = text.rpartition(" ")
    if not minor or folded(text) in _KNOWN:
        raise InputError(f'{quoted(text)} is not a card. Write a Minor and a share, as in "Express single".')
    return Card(
        _MINOR.read(minor, ()), name(("single", "president"), "a share").read(share, ()) == "president"
    )


def _parse_event(text: str) -> str:
    """Any other event is allowed, as it does nothing. One that is nearly a known name is a slip."""
    from difflib import get_close_matches

    known = {folded(event).rstrip("!"): event for event in EVENTS} | {"none": "", "": ""}
    if (typed := folded(text).rstrip("!")) in known:
        return known[typed]
    if close := get_close_matches(typed, known, n=1, cutoff=0.75):
        raise InputError(f"{quoted(text)} is not an event that we know. {suggestion(close[0], EVENTS)}")
    return text


def _check_city(city: City) -> None:
    if (city.is_ == "landmark") != bool(city.name):
        raise InputError('a Landmark needs both is = "landmark" and its name.')


def _check_stack(stack: tuple[int, ...]) -> None:
    if list(stack) != sorted(stack):
        raise IllegalError("trains are stacked in rising order, with the lowest on top.")


def _read_train(value: Any, place: Place) -> int:
    if isinstance(value, str):
        name(["infinite"], "a train (a numbered one has no quotes)", {"∞": "infinite"}).read(value, place)
        return INFINITE
    return TRAIN.read(value, place)


YOUR_TRAIN: Codec[int] = Codec(_read_train, lambda train: "infinite" if train == INFINITE else train)
_CARD = schema.text(60).into(_parse_card, str)
_CARDS = list_of(_CARD, 4 * len(MINORS))
CITY = table(
    City,
    value=VALUE,
    is_=name(("city", "capital", "mine", "port", "destination", "landmark"), "a kind of stop"),
    hub=FLAG,
    suburb=FLAG,
    name=LANDMARK,
    home=_MINOR,
).checked(_check_city)
_CONGLOMERATE = table(
    Conglomerate,
    minors=_MINORS,
    treasury=_CASH,
    at_least=FLAG,
    price=_PRICE,
    arrived=_ORDER,
    train=TRAIN,
    card=_CARD,
    deck=_CARDS,
    played=list_of(_CARD, 200),
    hubs_left=list_of(schema.number_among((HUB_COST, EXTRA_HUB_COST), "the cost of a hub"), 3),
    shares=_SHARES,
    under_charter=number(0, 3),
    issued=FLAG,
    own_bought=number(0, 2),
    used=list_of(LANDMARK, 20),
    pullman=FLAG,
    cities=list_of(CITY, 200),
)
_COMPANY = table(
    Company,
    name=COMPANY_NAME.into(lambda typed: _KNOWN.get(folded(typed), typed), str),
    price=_PRICE,
    arrived=_ORDER,
    conglomerate_shares=_SHARES,
    your_shares=_SHARES,
    pool_shares=_SHARES,
    major=FLAG,
    minors=_MINORS,
    direct=FLAG,
    operated=FLAG,
    launched=number(1, 4),
    sold=FLAG,
    you_sold=FLAG,
    treasury=_CASH,
    trains=list_of(YOUR_TRAIN, MAX_TRAINS),
    hubs_left=list_of(schema.number_among((0, EXTRA_HUB_COST, HUB_COST), "the cost of a hub"), 8),
    revenue=number(0, MAX_RUN),
    pullman=FLAG,
)
FACES = schema.mapping(LANDMARK, table(Face, exits=map_format.EXITS, value=VALUE, dead_end=FLAG), 20).into(
    FrozenMap, dict
)
DESTINATION_VALUES = list_of(VALUE, len(COLOURS), len(COLOURS))
REVENUES = schema.mapping(
    name(CORRECTABLE, "a tile whose revenue can be corrected"), list_of(VALUE, 2, 1), 12
).into(FrozenMap, dict)


class Rulings(NamedTuple):
    """`[rulings]`, as a document has it."""

    target: str = "nearest"

    @classmethod
    def of(cls, settings: Settings) -> "Rulings":
        return cls("kind-first" if settings.kind_first else "nearest")

    @property
    def kind_first(self) -> bool:
        return self.target == "kind-first"


RULINGS = table(Rulings, target=name(("nearest", "kind-first"), "a way to choose a target"))


class _Play(NamedTuple):
    """`[play]`, which only a saved game has."""

    stage: Stage = Stage.START
    ledger: bool | None = None
    real_cards: bool | None = None
    operated: tuple[str, ...] = ()
    map_name: str = ""
    faces: FrozenMap[str, Face] = FrozenMap()
    turn: CompanyTurn | None = None
    selling: bool = False
    any_minor: bool = False


class _Written(NamedTuple):
    """A position as a document lays it out: flat, and with only the hexes that differ from its pieces."""

    phase: str | None = None
    cycle: int = 1
    round: Round = Round.OR2
    event: str = ""
    train_stack: tuple[int, ...] | None = None
    best_train: int | None = None
    pool_trains: tuple[int, ...] = ()
    operating: str = ""
    destinations: tuple[int, ...] = DESTINATIONS
    revenues: FrozenMap[str, tuple[int, ...]] = FrozenMap()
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
    map: Mapping[Hex, Document] = {}
    play: _Play = _Play()


_AS_THEY_ARE = tuple(field for field in Position._fields if field in _Written._fields and field != "map")

_PLAY = table(
    _Play,
    stage=name(Stage, "a stage of play").into(Stage, str),
    ledger=FLAG,
    real_cards=FLAG,
    operated=list_of(COMPANY_NAME, 31),
    map_name=schema.text(60),
    faces=FACES,
    turn=table(
        CompanyTurn,
        company=COMPANY_NAME,
        part=name(Part, "a part of a turn").into(Part, str),
        yellow=number(0, 1000),
        upgraded=FLAG,
    ),
    selling=FLAG,
    any_minor=FLAG,
)
_WRITTEN = table(
    _Written,
    phase=_PHASE,
    cycle=number(1, LAST_CYCLE),
    round=name(Round, "a round", {f"OR {it}": f"OR{it}" for it in (1, 2, 3)}).into(Round, str),
    event=schema.text(60).into(lambda text: text if text in EVENTS else _parse_event(text), str),
    train_stack=list_of(TRAIN, 40).checked(_check_stack),
    best_train=TRAIN,
    pool_trains=list_of(YOUR_TRAIN, 40),
    operating=COMPANY_NAME,
    destinations=DESTINATION_VALUES,
    revenues=REVENUES,
    pullman_value=VALUE,
    rulings=RULINGS,
    choose_for_me=FLAG,
    landmarks=FLAG,
    adaptive=FLAG,
    columns=list_of(_MINORS, 2),
    view=schema.number_among((0, 90, 180, 270), "a quarter turn in degrees"),
    pieces=map_format.PIECE_LIST,
    conglomerate=_CONGLOMERATE,
    company=list_of(_COMPANY, 30),
    you=table(You, cash=_CASH, conglomerate_shares=_SHARES, sold_conglomerate=FLAG, bankrupt=FLAG),
    map=map_format.HEXES,
    play=_PLAY,
)


def _check_companies(position: Position) -> None:
    taken = dict.fromkeys(position.conglomerate.minors, "the Conglomerate")
    for index, company in enumerate(position.company):
        place: Place = ("company", index)
        if company.name == CONGLOMERATE or not company.name:
            raise IllegalError("this needs the name of one of your companies.", (*place, "name"))
        if company.name not in MINORS and not company.is_major and not company.minors:
            cause = (
                f"{quoted(company.name)} is not a Minor. {suggestion(company.name, MINORS)} A "
                "Major needs major = true."
            )
            raise InputError(cause, (*place, "name"))
        for minor in dict.fromkeys((company.name, *company.minors)):
            if minor in taken:
                raise IllegalError(f"{minor} is already in {taken[minor]}.", place)
            taken[minor] = f"company {index + 1}"
        if company.treasury_shares < 0:
            raise IllegalError(
                f"{company.name} has only {company.all_shares} shares, and more are held.", place
            )


def _with_proper_hubs(position: Position, board: Board) -> Board:
    """Name each hub for its company. A Minor's own token is a hub of the company that it merged into."""
    owners = _KNOWN | {folded(minor): CONGLOMERATE for minor in position.conglomerate.minors}
    owners |= {
        folded(it): company.name for company in position.company for it in (company.name, *company.minors)
    }
    for at, cell in board.claimed():
        for stop, key in enumerate(("hubs", "far_hubs")):
            if not cell.hubs_in(stop):
                continue
            place = ("map", hex_name(at), key)
            for hub in cell.hubs_in(stop):
                if folded(hub) not in owners:
                    hint = suggestion(
                        hub, [CONGLOMERATE, *MINORS, *(company.name for company in position.company)]
                    )
                    raise InputError(f"{quoted(hub)} is not a company. {hint}", place)
            hubs = tuple(dict.fromkeys(owners[folded(hub)] for hub in cell.hubs_in(stop)))
            if len(hubs) > cell.slots(stop):
                raise IllegalError(f"this stop has room for {cell.slots(stop)}, not {len(hubs)}.", place)
            # A Minor's token away from its home can only be its extra hub.
            tokens = [_KNOWN.get(folded(hub)) for hub in cell.hubs_in(stop)]
            if any(
                it != cell.home and powers_of([it]).extra_hub
                for it in position.conglomerate.minors
                if it in tokens
            ):
                board = board.changed(at, extra_hub=True)
            if hubs != cell.hubs_in(stop):
                board = board.changed(at, **{key: hubs})
    return board


def _parse(written: _Written) -> Position:
    play = written.play
    position = Position(
        named_phase=written.phase,
        progress=Progress(play.stage, play.operated, play.map_name, play.turn, play.selling),
        settings=Settings(
            written.rulings.kind_first,
            written.choose_for_me,
            written.view,
            play.ledger,
            play.real_cards,
            play.any_minor,
        ),
        printed=Printed(written.destinations, written.revenues, written.pullman_value, play.faces),
        **{field: getattr(written, field) for field in _AS_THEY_ARE},
    )
    _check_companies(position)
    if position.operating:
        companies = name([it.name for it in position.company], "one of the companies")
        position = position._replace(operating=companies.read(position.operating, ("operating",)))
    board = map_format.read_board(written.pieces, written.map)
    position = position._replace(map=_with_proper_hubs(position, board))
    bot = position.conglomerate
    if not bot.minors:
        homes = (cell.home for _, cell in position.map if cell.home and cell.has_hub())
        position = position.with_bot(minors=tuple(dict.fromkeys(homes)))
    minors = position.conglomerate.minors
    for key, cards in (("card", [bot.card]), ("deck", bot.deck or ())):
        for card in cards:
            if card and minors and card.minor not in minors:
                raise IllegalError(
                    f"{card.minor} is not one of its Minors ({', '.join(minors)}).", ("conglomerate", key)
                )
    if bot.shares + (bot.under_charter or 0) + position.you.conglomerate_shares > MAJOR_SHARES:
        raise IllegalError(
            "the Conglomerate has only 10 shares, and more are held.", ("conglomerate", "shares")
        )
    return position


def _unparse(position: Position) -> _Written:
    settings, printed, progress = position.settings, position.printed, position.progress
    return _Written(
        phase=position.named_phase,
        destinations=printed.destinations,
        revenues=printed.revenues,
        pullman_value=printed.pullman_value,
        rulings=Rulings.of(settings),
        choose_for_me=settings.choose_for_me,
        view=settings.view,
        map=map_format.hexes_of(position.pieces, position.map),
        play=_Play(
            progress.stage,
            settings.ledger,
            settings.real_cards,
            progress.acted,
            progress.map_name,
            printed.faces,
            progress.turn,
            progress.selling,
            settings.any_minor,
        ),
        **{field: getattr(position, field) for field in _AS_THEY_ARE},
    )


POSITION: Codec[Position] = _WRITTEN.into(_parse, _unparse)

_HEXES = schema.unordered(HEX, 1000)
_NAMES = schema.unordered(COMPANY_NAME.into(lambda typed: _KNOWN.get(folded(typed), typed), str), 40)
OUTCOME_KEYS: dict[str, Codec[Any]] = {
    "tiles": schema.mapping(HEX, TILE, 1000),
    "hubs": _HEXES,
    "suburbs": _HEXES,
    "overlays": _HEXES,
    "bought": _NAMES,
    "sold": _NAMES,
    "absorbed": _NAMES,
    "treasury": _CASH,
    "price": _PRICE,
    "train": TRAIN,
    "phase": _PHASE,
    "earnings": _CASH,
    "revenue": _CASH,
    "proved": FLAG,
    "difficulty": name(("easy", "medium", "hard"), "a difficulty"),
    "you": _CASH,
    "conglomerate": _CASH,
    "winner": name(("you", "conglomerate"), "a winner"),
}
