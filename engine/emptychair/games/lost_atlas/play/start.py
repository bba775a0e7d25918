"""The moves that set the Conglomerate up, with a map or without."""

from emptychair.core.errors import IllegalError
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import Cell
from emptychair.games.lost_atlas.components import PIECES, PRINTED_HOMES
from emptychair.games.lost_atlas.modifiers import MINORS, powers_of
from emptychair.games.lost_atlas.play.flow import begin_cycle, must_be, resolve, with_play
from emptychair.games.lost_atlas.position import City, Position, You
from emptychair.games.lost_atlas.setup import STARTING_CASH, choose_minors, minors_in_game

_STANDARD_MINORS = sorted(
    face for _, short, faces in PIECES.values() for face in faces if short and face in MINORS
)
_OTHERS = "My game has other Minors"


def _set_up(turn: Turn, position: Position) -> Position:
    turn.marks["label"] = "Setup"
    ledger = position.play.ledger
    position = resolve(turn, position._replace(you=You(STARTING_CASH if ledger else None)), "setup")
    return begin_cycle(with_play(position.with_bot(arrived=0, under_charter=3), brush=""))


def what_the_map_lacks(position: Position) -> str:
    """Say why the game cannot start on this map yet, if it cannot."""
    minors = minors_in_game(position) if position.map else []
    if len(minors) < 2:
        return "The map needs the homes of at least two Minors."
    if not any(cell.terrain == "capital" for _, cell in position.map):
        return "The map has no Capital yet. Tap each city that is one, and make it a Capital."
    if lone := [it for it in minors if powers_of([it]).two_homes and len(position.map.homes(it)) < 2]:
        return f"{lone[0]} needs its second home."
    return ""


def reveal_minor(turn: Turn, position: Position) -> Position:
    must_be(position, "map")
    if lacks := what_the_map_lacks(position):
        raise IllegalError(lacks)
    minors = minors_in_game(position)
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
    return with_play(position.with_bot(cities=cities), stage="network")


def joined(turn: Turn, position: Position, mountains: int) -> Position:
    must_be(position, "network")
    turn.tell("mountains in setup", str(mountains))
    return _set_up(turn, position)
