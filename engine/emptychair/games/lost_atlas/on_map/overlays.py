"""Tunneling's special action: mountains in front of your open legs."""

from functools import partial

from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import Hex, apart
from emptychair.games.lost_atlas.on_map.ties import settle
from emptychair.games.lost_atlas.state.network import hex_of, network_of
from emptychair.games.lost_atlas.state.position import Position


def _overlay(turn: Turn, position: Position, *, tied: list[Hex], company: str) -> Position:
    at = turn.fork(tied)
    if position.map[at].overlay:
        return position
    turn.do(
        message("place_overlay", at=at, company=company), "nearest_blank", rules.TUNNELING, rules.OVERLAYS
    )
    return position.with_hex(at, overlay=True)


def raise_mountains(turn: Turn, position: Position) -> Position | None:
    board = position.map
    blanks = [at for at, cell in board if cell.terrain == "blank" and not cell.tile and not cell.overlay]
    # Legs that point at one hex want one overlay.
    pointed_at: dict[Hex, str] = {}
    for company in position.your_companies:
        for ahead in map(hex_of, network_of(position, company).open_legs(board)):
            if board[ahead].terrain != "border":
                pointed_at.setdefault(ahead, company)
    if not blanks or not pointed_at:
        return None

    def nearest_blanks(ahead: Hex) -> list[Hex]:
        least = min(apart(ahead, at) for at in blanks)
        return [at for at in blanks if apart(ahead, at) == least]

    # Those with no tie go first, to be seen in the pictures.
    for ahead, tied in sorted(((it, nearest_blanks(it)) for it in pointed_at), key=lambda it: len(it[1])):
        overlay = partial(_overlay, tied=tied, company=pointed_at[ahead])
        position = settle(turn, position, overlay, message("ask_which_overlay", at=ahead))
    return position
