"""Getting a map in, setting up, and what is remembered for the next game."""

from emptychair.core.errors import IllegalError, InputError
from emptychair.core.schema import Document
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas import map_format, rules
from emptychair.games.lost_atlas.action import cards_left
from emptychair.games.lost_atlas.board import NO_MAP, Board, Cell
from emptychair.games.lost_atlas.components import PIECES, PRINTED_HOMES
from emptychair.games.lost_atlas.earnings import worth
from emptychair.games.lost_atlas.edits import painted, with_cells
from emptychair.games.lost_atlas.hexes import parse_hex
from emptychair.games.lost_atlas.modifiers import MINORS, powers_of
from emptychair.games.lost_atlas.money import MAX_CASH, count_treasury, known_price, with_counted_treasury
from emptychair.games.lost_atlas.pieces import Piece
from emptychair.games.lost_atlas.play.flow import begin_cycle, must_be, resolve, with_play
from emptychair.games.lost_atlas.position import City, Position, Table, You
from emptychair.games.lost_atlas.setup import STARTING_CASH, choose_minors, minors_in_game
from emptychair.games.lost_atlas.stops import network_stops
from emptychair.games.lost_atlas.trains import FULL_STACK

SAVED_MAPS = 12
PIECE_BRUSH = "piece"
_STANDARD_MINORS = sorted(
    face for _, short, faces in PIECES.values() for face in faces if short and face in MINORS
)
_OTHERS = "My game has other Minors"


def fresh(last: Position | None) -> Position:
    last = last or Position()
    play = last.play
    return Position(
        round="SR",
        train_stack=FULL_STACK,
        destinations=last.destinations,
        revenues=last.revenues,
        pullman_value=last.pullman_value,
        rulings=last.rulings,
        choose_for_me=last.choose_for_me,
        landmarks=last.landmarks,
        play=Table(ledger=play.ledger, real_cards=play.real_cards, faces=play.faces, maps=play.maps),
    )


def bare(board: Board) -> Board:
    """The map as it was before anyone played on it."""
    cells = {}
    for at, cell in board:
        home = "" if powers_of([cell.home]).chooses_home else cell.home
        cleared = cell._replace(tile=None, hubs=(), far_hubs=(), extra_hub=False, suburb=False, overlay=False)
        cells[at] = cleared._replace(home=home)
    return Board(cells)


def remember(kept: Position, position: Position) -> Position:
    faces, maps = {**kept.play.faces, **position.play.faces}, dict(kept.play.maps)
    stops = [(cell.name, cell._asdict()) for _, cell in position.map if cell.name]
    stops += [(city.name, city._asdict()) for city in position.conglomerate.cities or () if city.name]
    for name, told in stops:
        face = {key: told[key] for key in ("exits", "value", "dead_end") if told.get(key) is not None}
        faces[name] = {**faces.get(name, {}), **face}
    name = position.play.map_name
    if name and position.map and name not in maps:
        hexes = map_format.hexes_of(position.pieces, bare(position.map))
        maps[name] = {"pieces": position.pieces, "map": hexes, "adaptive": position.adaptive}
    fresh_game = fresh(position._replace(pullman_value=position.pullman_value or kept.pullman_value))
    return with_play(fresh_game, faces=faces, maps=dict(list(maps.items())[-SAVED_MAPS:]))


def _on_map(
    turn: Turn, position: Position, label: str, pieces: tuple[Piece, ...], board: Board, **play: str
) -> Position:
    turn.marks["label"] = label
    # The saved maps stay on the shelf: a game need not carry them in every entry.
    return with_play(
        position._replace(pieces=pieces, map=board),
        stage="map",
        maps={},
        **{"brush": "", "map_name": "", **play},
    )


def deal_map(turn: Turn, position: Position, randomized: bool) -> Position:
    from emptychair.games.lost_atlas.dealing import deal

    must_be(position, "start", "map")
    # The map on the table is part of the seed, so that dealing again gives another.
    pieces, board = deal(
        f"{turn.seed}/{[tuple(piece) for piece in position.pieces[:6]]}", randomized=randomized
    )
    turn.marks["dealt"] = "randomized" if randomized else "standard"
    return _on_map(turn, position, "We dealt a map", pieces, board)


def saved_map(turn: Turn, position: Position, name: str) -> Position:
    must_be(position, "start")
    saved: Document = position.play.maps[name]
    pieces = saved.get("pieces", ())
    position = position._replace(adaptive=saved.get("adaptive", False))
    return _on_map(
        turn,
        position,
        f"Saved map: {name}",
        pieces,
        map_format.read_board(pieces, saved.get("map", {})),
        map_name=name,
    )


def linked_map(turn: Turn, position: Position, link: str) -> Position:
    from emptychair.core.views.share import fragment_in, open_link
    from emptychair.games.lost_atlas import GAME

    must_be(position, "start")
    fragment = fragment_in(link)
    if fragment.count(".") > 1 and fragment.split(".")[1] != GAME.name:
        raise InputError("This link is not for Railways of the Lost Atlas.")
    shared: Position = open_link(fragment, lambda _: GAME)[0].position
    if not shared.map:
        raise InputError("This link holds no map.")
    position = position._replace(adaptive="Adaptive" in minors_in_game(shared))
    return _on_map(turn, position, "A map from a link", shared.pieces, bare(shared.map))


def own_map(turn: Turn, position: Position, brush: str) -> Position:
    must_be(position, "start")
    return _on_map(turn, position, "Your own map", (), NO_MAP, brush=brush)


def place_piece(turn: Turn, position: Position, number: int, name: str, turns: int) -> Position:
    must_be(position, "map")
    piece = Piece(number, parse_hex(name), turns)
    turn.marks["label"] = f"Piece {number} placed"
    position = with_cells(position._replace(pieces=(*position.pieces, piece)), dict(piece.cells()))
    return with_play(position, brush=PIECE_BRUSH, map_name="")


def lift_piece(turn: Turn, position: Position, name: str) -> Position:
    must_be(position, "map")
    piece = next(piece for piece in position.pieces if parse_hex(name) in piece.hexes)
    turn.marks["label"] = f"Piece {piece.number} taken off"
    rest = tuple(other for other in position.pieces if other != piece)
    return with_play(with_cells(position._replace(pieces=rest), dict.fromkeys(piece.hexes)), map_name="")


def paint_hex(turn: Turn, position: Position, name: str) -> Position:
    must_be(position, "map")
    turn.marks["label"] = f"Painted {name}: {position.play.brush}"
    return with_play(painted(position, parse_hex(name), position.play.brush), map_name="")


def _set_up(turn: Turn, position: Position) -> Position:
    turn.marks["label"] = "Setup"
    ledger = position.play.ledger
    position = resolve(turn, position._replace(you=You(STARTING_CASH if ledger else None)), "setup")
    if position.play.real_cards:
        position = position.with_bot(deck=None)
    return begin_cycle(with_play(position.with_bot(arrived=0, under_charter=3), brush="", maps={}))


def reveal_minor(turn: Turn, position: Position) -> Position:
    must_be(position, "map")
    minors = minors_in_game(position)
    if len(minors) < 2:
        raise IllegalError("The map needs the homes of at least two Minors.")
    if not any(cell.terrain == "capital" for _, cell in position.map):
        raise IllegalError("The map has no Capital yet. Tap each city that is one, and make it a Capital.")
    if not position.play.real_cards:
        position = position.with_bot(minors=(turn.shuffled(minors, "first Minor")[0],))
    after = _set_up(turn, position)
    name = f"{' + '.join(after.conglomerate.minors)}, no. {turn.seed % 1000}"
    return with_play(after, map_name=position.play.map_name or name)


def _home_cities(minor: str) -> list[City]:
    track = Cell("city", minor).track
    if minor not in PRINTED_HOMES or track is None:
        powers = powers_of([minor])
        return [City(20, hub=True, home=minor)] * (1 + bool(powers.two_homes)) + [City(40, "capital")] * bool(
            powers.chooses_home
        )
    stops = track.stops if track.on == "mine" else track.stops[:1]
    return [City(revenue, track.on, hub=not index, home=minor) for index, (_, revenue, _) in enumerate(stops)]


def no_map(turn: Turn, position: Position) -> Position:
    must_be(position, "start")
    turn.marks["label"] = "No map: its two Minors"
    first, *others = turn.shuffled(_STANDARD_MINORS, "first Minor")
    partner = _OTHERS
    if not position.play.real_cards:
        text = f"We revealed {first} from the Short Game's eight Minors. Choose its partner."
        partner = turn.ask(
            "standard partner", text, rules.PARTNERS, [*sorted(others), _OTHERS], lambda it: Option(it, it)
        )
    if partner == _OTHERS:
        position = choose_minors(turn, position)
    else:
        others.remove(partner)
        position = position._replace(columns=(tuple(others),)).with_bot(minors=(first, partner))
    cities = tuple(city for minor in position.conglomerate.minors for city in _home_cities(minor))
    return with_play(position.with_bot(cities=cities), stage="network", maps={})


def joined(turn: Turn, position: Position, mountains: int) -> Position:
    must_be(position, "network")
    turn.tell("mountains in setup", str(mountains))
    return _set_up(turn, position)


def drop_map(turn: Turn, position: Position) -> Position:
    """Carry on without the map, keeping all that it told us."""
    must_be(position, "round", "event")
    turn.marks["label"] = "The map was put away"
    position, stops = network_stops(turn, position)
    cities = [
        stop.city._replace(
            value=None if stop.city.is_ == "destination" else stop.city.value if worth(position, stop) else 0
        )
        if not stop.city.name
        else stop.city
        for stop in stops
    ]
    return position.with_bot(cities=tuple(cities), hubs_left=position.hubs_left)._replace(
        map=NO_MAP, pieces=()
    )


def use_real_cards(turn: Turn, position: Position, real: bool) -> Position:
    turn.marks["aside"] = True
    turn.marks["label"] = "You turn the real cards" if real else "We shuffle the cards"
    bot = position.conglomerate
    if position.play.stage not in ("start", "map", "network"):
        deck = None if real else tuple(turn.shuffled(cards_left(position), f"deck after {len(bot.played)}"))
        position = position.with_bot(deck=deck)
    return with_play(position, real_cards=real)


def use_ledger(turn: Turn, position: Position, on: bool) -> Position:
    turn.marks["aside"] = True
    turn.marks["label"] = f"Ledger {'on' if on else 'off'}"
    cash = None
    if on and position.play.stage not in ("start", "map", "network"):
        position = with_counted_treasury(turn, position)
        count_treasury(turn, position)
        cash = turn.ask_number(
            "your cash",
            "How much cash do you have?",
            None,
            range(MAX_CASH + 1),
            [STARTING_CASH] * (not position.company),
        )
        for company in position.company:
            position, _ = known_price(turn, position, company.name)
    return with_play(position._replace(you=position.you._replace(cash=cash)), ledger=on)
