"""Put the ties of one part of a turn to the player as one choice between pictures."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import takewhile
from typing import TypeVar

from emptychair.core.messages import Saying, message
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import Hex, hex_name
from emptychair.games.lost_atlas.box.tiles import Tile
from emptychair.games.lost_atlas.on_map.targets import open_starts, path_limits, targets
from emptychair.games.lost_atlas.search.path_bounds import least_distances
from emptychair.games.lost_atlas.search.path_limits import UncountedMoneyError
from emptychair.games.lost_atlas.state.changes import Changes, changes
from emptychair.games.lost_atlas.state.network import network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.cash import count_treasury

After = TypeVar("After", Position, Position | None)

_FEW_TILES, _MOST_OPTIONS = 2, 16


def _to_show(every: list[Changes]) -> list[Changes]:
    """Along a long track, just the tiles in which the options differ."""
    if all(len(change.tiles) <= _FEW_TILES for change in every):
        return every
    shared = set.intersection(*(set(change.tiles.items()) for change in every))
    return [it._replace(tiles=dict(pair for pair in it.tiles.items() if pair not in shared)) for it in every]


def _option(
    after: Position, change: Changes, shown: Changes, frame: list[Hex], ways_on: int | None = None
) -> Option:
    """Make a way's option. Its id is all that it changes, and its label just what sets it apart."""
    tokens = (("hub", change.hubs), ("suburb", change.suburbs), ("overlay", change.overlays))
    parts = [f"{hex_name(at)} {tile}" for at, tile in change.tiles.items()]
    parts += [
        f"{'Expansive ' * (token == 'hub' and at in change.extra_hubs)}{token} on {hex_name(at)}"
        for token, hexes in tokens
        for at in hexes
    ]
    parts += [f"absorb {minor}" for minor in change.absorbed]
    label = message("tied_way", change=shown, frame_at=frame, ways=ways_on, seen_in=after)
    return Option(", ".join(parts) or "nothing", label)


def _targets_open(position: Position) -> int:
    network = network_of(position)
    reached = least_distances(
        path_limits(position, network), open_starts(position, network), targets(position)
    )
    return len({position.map.place(at) for at in reached})


def _bends(change: Changes) -> int:
    pairs = [pair for tile in change.tiles.values() for pair in tile.paths or [tile.legs] if len(pair) == 2]
    return sum(abs(3 - (b - a)) for a, b in pairs)


def _clockwise(change: Changes) -> object:
    return sorted(tile.legs for tile in change.tiles.values()), list(change.tiles), change[1:]


class _Tie:
    """The ways that a part of a turn can go, each known by its number."""

    def __init__(self, position: Position, ends: list[Position], branches: list[Turn]) -> None:
        self.position, self.ends, self.branches = position, ends, branches

    # Only when asked for: listing a tie's outcomes makes a `_Tie` for each of them.
    @cached_property
    def every(self) -> list[Changes]:
        return [changes(self.position, end) for end in self.ends]

    def options(self, ways: Sequence[int]) -> dict[int, Option]:
        shown = _to_show([self.every[way] for way in ways])
        frame = list(dict.fromkeys(at for change in shown for at in change.hexes))
        return {
            way: _option(self.ends[way], self.every[way], it, frame)
            for way, it in zip(ways, shown, strict=True)
        }

    def split(self, ways: Sequence[int]) -> list[tuple[Option, list[int]]]:
        """Group the ways by their first tiles, up to the first in which they differ."""
        if len(ways) <= _MOST_OPTIONS:
            return []
        tiles = {way: self._in_order(way) for way in ways}
        shared = len(list(takewhile(lambda nth: len(set(nth)) == 1, zip(*tiles.values(), strict=False))))
        groups: dict[tuple[tuple[Hex, Tile], ...], list[int]] = {}
        for way, track in tiles.items():
            groups.setdefault(track[: shared + 1], []).append(way)
        if len(groups) < 2:
            return []
        frame = [at for track in groups for at, _ in track[-1:]]
        return [(self._start(track, shared, len(group), frame), group) for track, group in groups.items()]

    def _in_order(self, way: int) -> tuple[tuple[Hex, Tile], ...]:
        """List a way's tiles along its paths."""
        tiles, steps = self.every[way].tiles, self.branches[way].steps
        along = [at for step in steps for at in step.what.get("path_at") or ()]
        return tuple((at, tiles[at]) for at in dict.fromkeys([*along, *tiles]) if at in tiles)

    def _start(self, track: tuple[tuple[Hex, Tile], ...], shared: int, ways: int, frame: list[Hex]) -> Option:
        after = self.position._replace(map=self.position.map.with_tiles(track))
        change = Changes(dict(track[shared:]), [], [], [], [], [])
        return _option(after, change, change, frame, ways)

    def our_choice(self, turn: Turn, ways: Sequence[int]) -> int:
        turn.note(message("we_chose", ways=len(ways)), "how_we_choose", rules.TIES)
        return Ranking(
            ways,
            prefer(rules.TIES, lambda it: -_targets_open(self.ends[it])),
            prefer(rules.TIES, lambda it: _bends(self.every[it])),
            prefer(rules.TIES, lambda it: _clockwise(self.every[it])),
        ).best[0]

    def their_choice(self, turn: Turn, text: Saying) -> int:
        steps = len(turn.steps)
        ways = turn.narrowed("ask_tile_by_tile", rules.TIES, range(len(self.ends)), self.split)
        options = cache(lambda: self.options(ways))
        way = turn.choose(
            text, rules.TIES, ways, lambda it: options()[it], lambda: self.our_choice(turn, ways)
        )
        if len(turn.steps) == steps:
            turn.note(message("you_chose", ways=len(self.ends)), "no_rule_separates", rules.TIES)
        return way


def settle(
    turn: Turn, position: Position, procedure: Callable[[Turn, Position], After], text: Saying = "ask_tie"
) -> After:
    """Run a procedure whose ties are `turn.fork`s. It may return None for "nothing could be done"."""

    def effect(after: Position | None) -> object:
        return after and (str(changes(position, after)), after.conglomerate.treasury)

    try:
        ways = turn.branches(lambda branch: procedure(branch, position), effect)
    except UncountedMoneyError:
        # This stops the turn, which starts again from the counted treasury.
        count_treasury(turn, position)
        raise
    index = 0
    if len(ways) > 1:
        tie = _Tie(position, [end or position for end, _ in ways], [branch for _, branch in ways])
        is_ours = position.settings.choose_for_me
        index = tie.our_choice(turn, range(len(ways))) if is_ours else tie.their_choice(turn, text)
    after, branch = ways[index]
    turn.adopt(branch)
    return after
