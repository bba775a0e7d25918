"""A whole game against the Conglomerate, on the same procedures as the examples."""

from emptychair.core.game import Play
from emptychair.games.lost_atlas.play import flow, screen, sheets, start, yours
from emptychair.games.lost_atlas.position import Position

# A saved game names its moves, so these names are part of the format.
_MOVES = (
    *(start.deal_map, start.saved_map, start.linked_map, start.own_map, start.no_map),
    *(start.place_piece, start.lift_piece, start.paint_hex, start.reveal_minor, start.joined),
    *(start.drop_map, start.use_real_cards, start.use_ledger),
    *(flow.its_turn, flow.its_earnings, flow.go_on, flow.reveal_event, flow.count_fortunes),
    *(
        yours.launch,
        yours.trade,
        yours.lay_tile,
        yours.place_hub,
        yours.buy_train,
        yours.pay_dividend,
        yours.merge,
    ),
)

PLAY: Play[Position] = Play(
    fresh=start.fresh,
    remember=start.remember,
    moves={move.__name__: move for move in _MOVES},
    screen=screen.screen,
    sheet=sheets.sheet,
    status=flow.summary,
    menu=sheets.menu,
    likely=flow.likely_move,
)
