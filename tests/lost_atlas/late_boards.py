"""Seeded late-game boards, dense with legal track, on which one of your companies is about to run."""

from random import Random
from typing import NamedTuple

from emptychair.core.example import Case
from emptychair.core.formats import write_toml
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box import numbers
from emptychair.games.lost_atlas.box.hexes import OPPOSITE, STEP
from emptychair.games.lost_atlas.box.tiles import COLOURS, tiles_for, upgrades_of
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, Board
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.dealing import deal
from emptychair.games.lost_atlas.state.network import trace
from emptychair.games.lost_atlas.state.position import Position

YOURS = "Union"
NUMBERED = {
    "green": [(4, 3), (4, 4, 3), (4, 3, 3), (3, 3, 2, 2)],
    "purple": [(5,), (6,), (5, 4), (5, 5), (6, 4), (6, 5)],
    "grey": [(7,), (7, 5), (7, 6), (7, 7), (6, 5)],
}
INFINITE = [(None,), (None,), (None, 5), (None, 6), (None, 7)]


class LateBoard(NamedTuple):
    """A position in which the Major `YOURS` runs these trains. None is an infinite train."""

    position: Position
    trains: tuple

    @property
    def minors(self):
        return self.position.find_company(YOURS).minors

    def earns(self, at, stop):
        return self.position.revenue(self.position.map[at], stop)


def _joins(board, at, tile):
    """Count the legs that meet track."""
    beyond = ((board.tracks.get(at + STEP[leg]), OPPOSITE[leg]) for leg in tile.legs)
    return sum(bool(track and side in track.onward) for track, side in beyond)


def _lay(random, board, company, phase, overnight):
    """Lay or upgrade one tile that the company can trace to, favouring cities and track that joins up."""
    hubs = board.hubs_of(company)
    network = trace(board, hubs, company, overnight=overnight)
    sides = {at: set() for at in hubs}
    for entry in network.approaches:
        sides.setdefault(entry >> 3, set()).add(entry & 7)
    spots = [at for at in sides if at in board.cells and board[at].symbol not in ("", "water")]
    spots.sort(key=lambda at: random.random() * (1 if board[at].is_city or at not in board.tracks else 2))
    for at in spots:
        old = board.tracks.get(at)
        tiles = [
            tile
            for tile in (upgrades_of(old) if old else tiles_for(board[at].symbol, "yellow").values())
            if COLOURS.index(tile.colour) <= COLOURS.index(phase)
            and board.left(tile.kind)
            and board.fits(at, tile, bridges=False)
            and (at in hubs or _extends(old, tile, sides[at]))
        ]
        if tiles:
            tile = max(tiles, key=lambda it: _joins(board, at, it) + 1.5 * random.random())
            return Board(board.cells | {at: board[at]._replace(tile=tile)})
    return board


def _extends(old, tile, sides):
    """Whether a trace that comes in by these sides reaches the tile's city, or some of its new track."""
    if tile.stops:
        return bool(sides & {*tile.legs})
    return any(sides & {*path} for path in tile.paths if not old or path not in old.paths)


def _place_hub(random, board, company):
    """Put a hub in an open slot that the company can trace to, leaving a slot for each unlaunched home."""
    spots = [
        at
        for at, stop in trace(board, board.hubs_of(company), company).stops
        if not stop and not board[at].has_hub(company)
        if len(board[at].hubs) + bool(board[at].home) < board[at].slots()
    ]
    if not spots:
        return board
    at = max(spots, key=lambda it: board.tracks[it].stops[0][1] + 40 * random.random())
    return board.changed(at, hubs=(*board[at].hubs, company))


def late_board(seed, *, infinite=False):
    """Deal a map, and let the Conglomerate, your Major and one of your Minors build on it."""
    random = Random(f"late board {seed}")
    phase = "grey" if infinite else random.choice(["green", "purple", "purple", "grey", "grey"])
    pieces, board = deal(seed, randomized=random.random() < 0.5)
    minors = random.sample([cell.home for _, cell in board if cell.home], 5)
    owners = {CONGLOMERATE: minors[:2], YOURS: minors[2:4], minors[4]: minors[4:]}
    for company, own in owners.items():
        for minor in own:
            board = board.changed(board.homes(minor)[0], hubs=(company,))
    lays, phases = random.randint(70, 170), COLOURS[: COLOURS.index(phase) + 1]
    for turn in range(lays):
        company = random.choice([*owners, YOURS])
        board = _lay(
            random, board, company, phases[turn * len(phases) // lays], "Overnight" in owners[company]
        )
        for builder in (CONGLOMERATE, YOURS):
            if turn in (lays * 5 // 8, lays * 7 // 8) and random.random() < 0.8:
                board = _place_hub(random, board, builder)
    companies = (Company(YOURS, major=True, minors=tuple(owners[YOURS])), Company(minors[4]))
    position = Position(named_phase=phase, pieces=pieces, map=board, company=companies)
    trains = random.choice(INFINITE if infinite else NUMBERED[phase])
    return LateBoard(position.with_bot(minors=tuple(minors[:2])), trains)


def routes_example(seed, *, infinite=False, trains=None):
    """A late board as example text, with its own trains unless others are given."""
    position, own = late_board(seed, infinite=infinite)
    held = sorted(train or numbers.INFINITE for train in (own if trains is None else trains))
    position = position.with_company(YOURS, trains=tuple(held))._replace(operating=YOURS)
    return write_toml(Case(GAME, "routes", position).document())
