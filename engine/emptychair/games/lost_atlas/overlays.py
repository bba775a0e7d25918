"""Tunneling's special action: mountains in front of your open legs."""

from emptychair.core.turn import Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.hexes import Hex, apart
from emptychair.games.lost_atlas.network import network_of
from emptychair.games.lost_atlas.places import possessive, where
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.ties import settle


def raise_mountains(turn: Turn, position: Position) -> Position | None:
    board = position.map
    blanks = [at for at, cell in board if cell.terrain == "blank" and not cell.tile and not cell.overlay]
    legs: dict[int, str] = {}
    for company in position.your_companies:
        for entry in network_of(position, company).open_legs(board):
            if board[entry >> 3].terrain != "border":
                legs.setdefault(entry, company)
    if not blanks or not legs:
        return None

    def nearest_blanks(ahead: Hex) -> list[Hex]:
        least = min(apart(ahead, at) for at in blanks)
        return [at for at in blanks if apart(ahead, at) == least]

    # Legs that point at one hex want one overlay. Those with no tie go first, to be seen in the pictures.
    wants = {entry >> 3: (nearest_blanks(entry >> 3), company) for entry, company in legs.items()}
    for ahead, (tied, company) in sorted(wants.items(), key=lambda want: len(want[1][0])):

        def overlay(
            turn: Turn, position: Position, tied: list[Hex] = tied, company: str = company
        ) -> Position:
            at = turn.fork(tied)
            if position.map[at].overlay:
                return position
            why = f"It is the blank hex nearest an open leg of {possessive(company)} network."
            turn.do(f"Put a mountain overlay on {where(position, at)}.", why, rules.TUNNELING, rules.OVERLAYS)
            return position.with_hex(at, overlay=True)

        asked = f"Your open leg points at {where(position, ahead)}. Which nearest blank hex gets the overlay?"
        position = settle(turn, position, overlay, asked)
    return position
