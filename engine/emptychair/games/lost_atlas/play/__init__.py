"""A whole game against the Conglomerate, on the same procedures as the examples."""

from collections.abc import Callable

from emptychair.core.game import Play
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.play import flow, map_entry, memory, options, screen, sheets, start, yours
from emptychair.games.lost_atlas.position import Position

# A saved game names its moves, so these names are part of the format.
_MOVES = (
    *(map_entry.deal_map, map_entry.saved_map, map_entry.linked_map, map_entry.own_map),
    *(map_entry.place_piece, map_entry.lift_piece, map_entry.paint_hex),
    *(start.reveal_minor, start.no_map, start.joined),
    *(options.drop_map, options.use_real_cards, options.use_ledger),
    *(flow.its_turn, flow.its_earnings, flow.go_on, flow.reveal_event, flow.count_fortunes),
    *(yours.launch, yours.trade, yours.merge),
    *(yours.lay_tile, yours.place_hub, yours.buy_train, yours.pay_dividend),
)


def _by_the_ledger(move: Callable[..., Position]) -> Callable[..., Position]:
    """With the ledger off we do not see your cash change, so a figure for it must decide nothing."""

    def play(turn: Turn, position: Position, *arguments: object) -> Position:
        you = position.you if position.play.ledger else position.you._replace(cash=None)
        return move(turn, position._replace(you=you), *arguments)

    return play


PLAY: Play[Position] = Play(
    fresh=memory.fresh,
    remember=memory.remember,
    moves={move.__name__: _by_the_ledger(move) for move in _MOVES},
    screen=screen.screen,
    sheet=sheets.sheet,
    status=flow.summary,
    menu=sheets.menu,
    likely=flow.likely_move,
)
