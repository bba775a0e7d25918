"""What a company can trace to, and how far each part of it is."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from emptychair.games.lost_atlas.board import CONGLOMERATE, Board
from emptychair.games.lost_atlas.hexes import OPPOSITE, STEP, Hex, Side
from emptychair.games.lost_atlas.modifiers import powers_of
from emptychair.games.lost_atlas.position import Position

Entry = int
"""Coming into a hex by one of its sides: `hex * 8 + side`. Track is traced by entries, because a fork
that is reached one way does not lead where it would from another."""

Distance = tuple[int, int]
"""Whether your hubs cut the place off from the card's home, then the hexes walked."""


def leaving(at: Hex, side: Side) -> Entry:
    return (at + STEP[side]) * 8 + OPPOSITE[side]


class Network(NamedTuple):
    """Hexes walked to each entry and each (hex, stop). `entries` includes those where the track ends."""

    entries: dict[Entry, int]
    stops: dict[tuple[Hex, int], int]

    def places(self, board: Board) -> frozenset[Hex]:
        return frozenset(board.place(at) for at, _ in self.stops)

    def open_legs(self, board: Board) -> dict[Entry, int]:
        ends = ((entry, walked) for entry, walked in self.entries.items() if entry >> 3 not in board.tracks)
        return {entry: walked for entry, walked in ends if entry >> 3 in board.cells}


def passes(board: Board, at: Hex, stop: int, company: str, *, overnight: bool) -> bool:
    cell = board.cells[at]
    return not cell.is_dead_end and (overnight or not cell.blocks(company, stop))


def trace(
    board: Board,
    hubs: Iterable[Hex],
    company: str = CONGLOMERATE,
    *,
    overnight: bool = False,
    entering: Iterable[Entry] = (),
    closed: Container[Entry] = (),
) -> Network:
    """Follow the track from some hubs, and from some entries. It goes no further than a `closed` entry."""
    tracks, network = board.tracks, Network({}, {})
    entries, stops = network
    front = list(entering)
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
        for entry in front:
            if entry in entries:
                continue
            entries[entry] = walked
            at, side = entry >> 3, entry & 7
            track = tracks.get(at)
            if track is None or side not in track.onward or entry in closed:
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


def network_of(position: Position, company: str = CONGLOMERATE, hubs: Iterable[Hex] | None = None) -> Network:
    board = position.map
    minors = position.conglomerate.minors if company == CONGLOMERATE else abilities(position, company)
    overnight = bool(powers_of(minors).passes_full_cities)
    key = ("network", company, overnight, None if hubs is None else tuple(hubs))
    if key not in board.known:
        board.known[key] = trace(
            board, board.hubs_of(company) if key[3] is None else key[3], company, overnight=overnight
        )
    network: Network = board.known[key]
    return network


def abilities(position: Position, company: str) -> tuple[str, ...]:
    return next((it.abilities for it in position.company if it.name == company), (company,))


def card_homes(position: Position) -> list[Hex]:
    """Where "home" and "nearest" start. With no card in play there is no home."""
    card = position.conglomerate.card
    return [at for at in position.map.homes(card.minor) if position.map[at].has_hub()] if card else []


def from_home(position: Position) -> list[Network]:
    """The network as seen from the card's home, then, if your hubs cut it in two, from the other hubs."""
    homes, whole = card_homes(position), network_of(position)
    if not homes:
        return [whole]
    near = network_of(position, hubs=homes)
    if len(near.entries) == len(whole.entries) and len(near.stops) == len(whole.stops):
        return [near]
    return [near, network_of(position, hubs=[at for at in position.map.hubs_of() if at not in homes])]


def distances(position: Position) -> dict[Hex, Distance]:
    """How far each hex is that its track reaches or points at."""
    found: dict[Hex, Distance] = {}
    for cut_off, network in enumerate(from_home(position)):
        reached = [(at, walked) for (at, _), walked in network.stops.items() if not walked]
        for at, walked in (*reached, *((entry >> 3, walked) for entry, walked in network.entries.items())):
            found.setdefault(at, (cut_off, walked))
    return found


def connected(position: Position) -> dict[Hex, Distance]:
    """How far each hex is whose stop it reaches."""
    found: dict[Hex, Distance] = {}
    for cut_off, network in enumerate(from_home(position)):
        for (at, _), walked in network.stops.items():
            found.setdefault(at, (cut_off, walked))
    return found
