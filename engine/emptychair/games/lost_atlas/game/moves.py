"""The whole game with no screen: `flow.to_act`, `legal_moves` and `apply`.

Screens, tests and simulations all play through these. A saved game names its moves, so the names and their
arguments are part of the save format.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from emptychair.core.errors import IllegalError
from emptychair.core.game import Move
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box.modifiers import EVENTS
from emptychair.games.lost_atlas.box.numbers import MOUNTAIN_COST, Round
from emptychair.games.lost_atlas.game import (
    flow,
    ledger,
    map_entry,
    options,
    start,
    your_company,
    your_stock,
    your_track,
    your_trains,
)
from emptychair.games.lost_atlas.game.flow import close_companies, to_act
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.fleets import over_limit
from emptychair.games.lost_atlas.state.money import Party
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage

Choices = Callable[..., Iterable[tuple[Any, ...]]]


def _no_arguments(*_: object) -> list[tuple[()]]:
    return [()]


class MoveRule(NamedTuple):
    """When a kind of move is open, with which arguments, and what it does.

    `choices` takes the position, and any first arguments that are wanted. It is None for a move whose
    arguments the player makes up, such as a hex to paint. An aside leaves the last turn on the screen.
    """

    play: Callable[..., Position]
    is_open: Callable[[Position], object]
    choices: Choices | None = _no_arguments
    is_aside: bool = False


def _always(_: Position) -> bool:
    """For a move whose choices alone say when it is open."""
    return True


def _at(*stages: Stage) -> Callable[[Position], bool]:
    return lambda position: position.progress.stage in stages


def _in_stock_round(position: Position) -> bool:
    return position.round is Round.STOCK and _may_go_on(position)


def _in_operating_round(position: Position) -> bool:
    return position.progress.stage is Stage.ROUND and position.round.is_operating


def _in_merger_round(position: Position) -> bool:
    return position.progress.stage is Stage.ROUND and position.round.is_merger and not over_limit(position)


def _is_its_turn(position: Position) -> bool:
    return position.progress.stage is Stage.ROUND and to_act(position) == CONGLOMERATE


def _may_go_on(position: Position) -> bool:
    return position.progress.stage is Stage.ROUND and to_act(position) is Party.YOU


def _may_reveal(position: Position) -> bool:
    return position.progress.stage is Stage.MAP and not start.what_the_map_lacks(position)


def _mountain_counts(position: Position, *_: object) -> Iterator[tuple[int]]:
    return ((it,) for it in range(position.conglomerate.treasury // MOUNTAIN_COST + 1))


def _of_position(choices: Callable[[Position], Iterable[tuple[Any, ...]]]) -> Choices:
    return lambda position, *_: choices(position)


_ON_THE_MAP = _at(Stage.ROUND, Stage.EARNINGS)

MOVES = {
    "deal_map": MoveRule(map_entry.deal_map, _at(Stage.START, Stage.MAP), lambda *_: [(False,), (True,)]),
    "take_map": MoveRule(map_entry.take_map, _at(Stage.START), None),
    "own_map": MoveRule(map_entry.own_map, _at(Stage.START), None),
    "place_piece": MoveRule(map_entry.place_piece, _at(Stage.MAP), None),
    "lift_piece": MoveRule(map_entry.lift_piece, _at(Stage.MAP), None),
    "paint_hex": MoveRule(map_entry.paint_hex, _at(Stage.MAP), None),
    "reveal_minor": MoveRule(start.reveal_minor, _may_reveal),
    "no_map": MoveRule(start.no_map, _at(Stage.START)),
    "joined": MoveRule(start.joined, _at(Stage.NETWORK), _mountain_counts),
    "drop_map": MoveRule(
        options.drop_map, lambda it: it.map and it.progress.stage in (Stage.ROUND, Stage.EVENT)
    ),
    "use_real_cards": MoveRule(
        options.use_real_cards, _always, lambda *_: [(False,), (True,)], is_aside=True
    ),
    "use_ledger": MoveRule(ledger.use_ledger, _always, lambda *_: [(False,), (True,)], is_aside=True),
    "catch_up": MoveRule(ledger.catch_up, ledger.lacks_figures, is_aside=True),
    "reveal_event": MoveRule(flow.reveal_event, _at(Stage.EVENT), lambda *_: [(it,) for it in (*EVENTS, "")]),
    "launch": MoveRule(your_stock.launch, _in_stock_round, _of_position(your_stock.launches)),
    "trade": MoveRule(your_stock.trade, _in_stock_round, _of_position(your_stock.trades)),
    "merge": MoveRule(your_stock.merge, _in_merger_round, _of_position(your_stock.mergers)),
    "lay_tile": MoveRule(your_track.lay_tile, _ON_THE_MAP, your_track.tile_lays, is_aside=True),
    "place_hub": MoveRule(your_track.place_hub, _ON_THE_MAP, your_track.hub_places, is_aside=True),
    "place_suburb": MoveRule(your_track.place_suburb, _ON_THE_MAP, your_track.suburb_places, is_aside=True),
    "pay_for_tile": MoveRule(
        your_track.pay_for_yellow, _always, _of_position(your_track.yellow_tiles_by_eye)
    ),
    "pay_for_hub": MoveRule(your_track.pay_for_hub, lambda it: not it.map and your_track.may_buy_hub(it)),
    "move_share": MoveRule(your_company.move_share, _always, _of_position(your_company.share_moves)),
    "pay_out": MoveRule(your_company.pay_out, _always, your_company.payouts),
    "pay_dividend": MoveRule(
        your_company.pay_own_figure, _always, _of_position(your_company.own_figure_payers)
    ),
    "purchase": MoveRule(your_trains.purchase, _always, _of_position(your_trains.purchases)),
    "trade_in": MoveRule(your_trains.trade_in, _always, _of_position(your_trains.trade_ins)),
    "buy_from": MoveRule(your_trains.buy_from_company, _always, _of_position(your_trains.sales_between)),
    "force_purchase": MoveRule(
        your_trains.force_purchase, _always, _of_position(your_trains.forced_purchases)
    ),
    "end_turn": MoveRule(your_trains.end_turn, your_trains.may_end_turn, is_aside=True),
    "discard": MoveRule(your_trains.discard, _at(Stage.ROUND), _of_position(your_trains.discards)),
    "buy_train": MoveRule(
        your_trains.note_purchase, _in_operating_round, _of_position(your_trains.top_train), is_aside=True
    ),
    "its_turn": MoveRule(flow.its_turn, _is_its_turn),
    "its_earnings": MoveRule(flow.its_earnings, _at(Stage.EARNINGS)),
    "go_on": MoveRule(flow.go_on, _may_go_on, lambda position, *_: [(position.round.value,)]),
    "count_fortunes": MoveRule(flow.count_fortunes, _at(Stage.OVER)),
}


def legal_moves(position: Position, *start: Any) -> list[Move]:
    """List every move that the rules allow now, or those that begin with a name and some arguments."""
    names, wanted = start[:1] or MOVES, start[1:]
    return [
        (name, *arguments)
        for name in names
        if (rule := MOVES[name]).choices and rule.is_open(position)
        for arguments in rule.choices(position, *wanted)
        if arguments[: len(wanted)] == wanted
    ]


def has_legal_move(position: Position, name: str) -> bool:
    """Whether any move of this name is legal, without listing them all."""
    rule = MOVES[name]
    return bool(rule.choices and rule.is_open(position) and any(True for _ in rule.choices(position)))


def is_legal(position: Position, move: Move) -> bool:
    """Whether a move may be played. It may go on past its listed arguments, with a figure of the player's."""
    rule = MOVES.get(move[0])
    if rule is None or not rule.is_open(position):
        return False
    return rule.choices is None or any(
        it == move[1 : 1 + len(it)] for it in rule.choices(position, *move[1:])
    )


def apply(turn: Turn, position: Position, move: Move) -> Position:
    """Play a move, or raise `IllegalError`."""
    if not is_legal(position, move):
        raise IllegalError("That move is not open at this point of the game.")
    position = close_companies(turn, MOVES[move[0]].play(turn, position, *move[1:]))
    return your_trains.end_turn_if_idle(turn, position)
