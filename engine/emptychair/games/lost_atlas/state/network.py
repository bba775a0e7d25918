"""What a company can trace to, and how far each part of it is."""

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from emptychair.games.lost_atlas.box.hexes import OPPOSITE, SIDES, STEP, Hex, Side
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, Board
from emptychair.games.lost_atlas.state.position import Position

Approach = int
"""Coming into a hex by one of its sides: `hex * 8 + side`. Track is traced by approaches, because a fork
that is reached one way does not lead where it would from another."""

Distance = tuple[int, int]
"""Whether your hubs cut the place off from the card's home, then the hexes walked."""


def entering(at: Hex, side: Side) -> Approach:
    return at * 8 + side


def hex_of(approach: Approach) -> Hex:
    return approach >> 3


def leaving(at: Hex, side: Side) -> Approach:
    """Give the approach to the hex beyond this side."""
    return (at + STEP[side]) * 8 + OPPOSITE[side]


class Network(NamedTuple):
    """Hexes walked to each (hex, stop), and to each approach, also where the track ends."""

    approaches: dict[Approach, int]
    stops: dict[tuple[Hex, int], int]

    def places(self, board: Board) -> frozenset[Hex]:
        return frozenset(board.place(at) for at, _ in self.stops)

    def sides_into(self, at: Hex) -> list[Side]:
        """List the sides by which it comes into a hex."""
        return [side for side in SIDES if at * 8 + side in self.approaches]

    def hexes(self) -> set[Hex]:
        """Give the hexes that its track reaches or points at."""
        return {approach >> 3 for approach in self.approaches}

    def open_legs(self, board: Board) -> dict[Approach, int]:
        ends = (
            (approach, walked)
            for approach, walked in self.approaches.items()
            if approach >> 3 not in board.tracks
        )
        return {approach: walked for approach, walked in ends if approach >> 3 in board.cells}


def passes(board: Board, at: Hex, stop: int, company: str, *, overnight: bool) -> bool:
    cell = board.cells[at]
    return not cell.is_dead_end and (overnight or not cell.blocks(company, stop))


def trace(
    board: Board,
    hubs: Iterable[Hex],
    company: str = CONGLOMERATE,
    *,
    overnight: bool = False,
    starts: Iterable[Approach] = (),
    closed: Container[Approach] = (),
) -> Network:
    """Follow the track from some hubs and some `starts`, no further than any `closed` approach."""
    tracks, network = board.tracks, Network({}, {})
    approaches, stops = network
    front = list(starts)
    for at in hubs:
        if track := tracks.get(at):
            own = int(company in board[at].far_hubs)
            stops[at, own] = 0
            if track.on == "mine":
                # Its two stops are joined, and only the first has exits.
                stops[at, 1 - own] = 0
                if own and passes(board, at, 0, company, overnight=overnight):
                    own = 0
            front += [leaving(at, side) for side in track.stops[own][0]]
    walked = 0
    while front:
        walked, onward = walked + 1, []
        for approach in front:
            if approach in approaches:
                continue
            approaches[approach] = walked
            at, side = approach >> 3, approach & 7
            track = tracks.get(at)
            if track is None or side not in track.onward or approach in closed:
                continue
            if track.stops:
                stop = track.stop_at[side]
                stops.setdefault((at, stop), walked)
                if not passes(board, at, stop, company, overnight=overnight):
                    continue
                if track.on == "mine":
                    stops.setdefault((at, 1), walked)
            onward += [(at + STEP[out]) * 8 + OPPOSITE[out] for out in track.onward[side]]
        front = onward
    return network


@lru_cache(maxsize=24)
def _traced(board: Board, company: str, hubs: tuple[Hex, ...] | None, *, overnight: bool) -> Network:
    return trace(board, board.hubs_of(company) if hubs is None else hubs, company, overnight=overnight)


def network_of(position: Position, company: str = CONGLOMERATE, hubs: Iterable[Hex] | None = None) -> Network:
    """Trace from all of a company's hubs, or from some."""
    overnight = bool(powers_of(position.abilities(company)).passes_full_cities)
    return _traced(position.map, company, None if hubs is None else tuple(hubs), overnight=overnight)


def card_homes(position: Position) -> list[Hex]:
    """List where "home" and "nearest" start. With no card in play there is no home."""
    card = position.conglomerate.card
    return [at for at in position.map.homes(card.minor) if position.map[at].has_hub()] if card else []


def from_home(position: Position) -> list[Network]:
    """Give the network from the card's home, then, if your hubs cut it in two, from the other hubs."""
    homes, whole = card_homes(position), network_of(position)
    if not homes:
        return [whole]
    near = network_of(position, hubs=homes)
    if len(near.approaches) == len(whole.approaches) and len(near.stops) == len(whole.stops):
        return [near]
    return [near, network_of(position, hubs=[at for at in position.map.hubs_of() if at not in homes])]


def distances(position: Position) -> dict[Hex, Distance]:
    """Measure how far each hex is that its track reaches or points at."""
    found: dict[Hex, Distance] = {}
    for cut_off, network in enumerate(from_home(position)):
        reached = [(at, walked) for (at, _), walked in network.stops.items() if not walked]
        for at, walked in (
            *reached,
            *((approach >> 3, walked) for approach, walked in network.approaches.items()),
        ):
            found.setdefault(at, (cut_off, walked))
    return found


def connected(position: Position) -> dict[Hex, Distance]:
    """Measure how far each hex is whose stop it reaches."""
    found: dict[Hex, Distance] = {}
    for cut_off, network in enumerate(from_home(position)):
        for (at, _), walked in network.stops.items():
            found.setdefault(at, (cut_off, walked))
    return found
