"""The moves that set the Conglomerate up, with a map or without."""

from emptychair.core.messages import Message, message
from emptychair.core.turn import Option, Turn, named
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.components import PIECES, PRINTED_HOMES
from emptychair.games.lost_atlas.box.modifiers import MINORS, powers_of
from emptychair.games.lost_atlas.box.numbers import STARTING_CASH, UNDER_CHARTER
from emptychair.games.lost_atlas.game.flow import begin_cycle
from emptychair.games.lost_atlas.game.resolvers import ground_of, play_as_example
from emptychair.games.lost_atlas.state.board import Cell
from emptychair.games.lost_atlas.state.charters import City, You
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.turns.setup import choose_minors

_STANDARD_MINORS = sorted(
    face for _, short, faces in PIECES.values() for face in faces if short and face in MINORS
)


def _with_money(turn: Turn, position: Position) -> Position:
    if (ledger := position.settings.ledger) is None:
        options = {
            True: Option("yes", message("page_keeps_money")),
            False: Option("no", message("i_keep_money")),
        }
        ledger = turn.ask(
            "ledger",
            "ask_who_keeps_money",
            None,
            sorted(options, reverse=bool(position.map)),
            options.__getitem__,
        )
    if ledger:
        turn.do("money_stays_in_box", None)
    return position._replace(you=You(STARTING_CASH if ledger else None)).with_settings(ledger=ledger)


def _set_up(turn: Turn, position: Position) -> Position:
    position = _with_money(turn, play_as_example(turn, position, "setup"))
    return begin_cycle(position.with_bot(arrived=0, under_charter=UNDER_CHARTER))


def what_the_map_lacks(position: Position) -> Message | None:
    """Say why the game cannot start on this map yet, if it cannot."""
    minors = position.minors_in_game if position.map else []
    if len(minors) < 2:
        return message("needs_two_homes")
    if not any(position.map[at].terrain == "capital" for at in position.map.stops):
        return message("needs_a_capital")
    return next((message("needs_second_home", minor=it) for it in minors if position.lacks_home(it)), None)


def reveal_minor(turn: Turn, position: Position) -> Position:
    if not (position.settings.real_cards or position.conglomerate.minors):
        position = position.with_bot(minors=(turn.shuffled(position.minors_in_game, "first Minor")[0],))
    after = _set_up(turn, position)
    name = f"{' + '.join(after.conglomerate.minors)}, no. {turn.seed % 1000}"
    return after.with_progress(map_name=position.progress.map_name or name)


def _home_cities(minor: str) -> list[City]:
    track = Cell("city", minor).track
    if minor not in PRINTED_HOMES or track is None:
        powers = powers_of([minor])
        return [City(20, hub=True, home=minor)] * (1 + bool(powers.two_homes)) + [City(40, "capital")] * bool(
            powers.chooses_home
        )
    stops = track.stops if track.on == "mine" else track.stops[:1]
    return [City(revenue, track.on, hub=not index, home=minor) for index, (_, revenue, _) in enumerate(stops)]


def _partner_option(minor: str | None) -> Option:
    return named(minor) if minor else Option("others", message("other_minors"))


def no_map(turn: Turn, position: Position) -> Position:
    first, *others = turn.shuffled(_STANDARD_MINORS, "first Minor")
    partner = None
    if not position.settings.real_cards:
        text = message("ask_standard_partner", minor=first)
        partner = turn.ask("standard partner", text, rules.PARTNERS, [*sorted(others), None], _partner_option)
    if partner is None:
        position = choose_minors(turn, position, ground_of(position))
    else:
        others.remove(partner)
        position = position._replace(columns=(tuple(others),)).with_bot(minors=(first, partner))
    cities = tuple(city for minor in position.conglomerate.minors for city in _home_cities(minor))
    return position.with_bot(cities=cities).with_progress(stage=Stage.NETWORK)


def joined(turn: Turn, position: Position, mountains: int) -> Position:
    """Finish a setup with no map, whose track the player has laid."""
    turn.tell("mountains in setup", str(mountains))
    return _set_up(turn, position)
