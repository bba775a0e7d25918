"""Put the ties of one part of a turn to the player as one choice between pictures."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import takewhile
from typing import TypeVar

from emptychair.core.markup import Markup
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Option, Turn
from emptychair.core.words import counted, listed, sentence
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.changes import Changes, changes
from emptychair.games.lost_atlas.hexes import Hex, hex_name, parse_hex
from emptychair.games.lost_atlas.network import network_of
from emptychair.games.lost_atlas.path_bounds import least_distances
from emptychair.games.lost_atlas.places import tile_words
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.targets import open_starts, targets, terms_for
from emptychair.games.lost_atlas.tiles import Tile

After = TypeVar("After", Position, Position | None)

_FEW_TILES, _MOST_OPTIONS = 2, 16


def _to_show(every: list[Changes]) -> list[Changes]:
    """Along a long track, just the tiles in which the options differ."""
    if all(len(change.tiles) <= _FEW_TILES for change in every):
        return every
    shared = set.intersection(*(set(change.tiles.items()) for change in every))
    return [it._replace(tiles=dict(pair for pair in it.tiles.items() if pair not in shared)) for it in every]


def _option(after: Position, change: Changes, shown: Changes, frame: list[Hex]) -> Option:
    marks = [
        f"{'Expansive ' * (word == 'hub' and at in change.extra_hubs)}{word} on {hex_name(at)}"
        for word, hexes in (("hub", change.hubs), ("suburb", change.suburbs), ("overlay", change.overlays))
        for at in hexes
    ]
    marks += [f"absorb {minor}" for minor in change.absorbed]
    exact = [f"{hex_name(at)} {tile}" for at, tile in change.tiles.items()]
    spoken = [f"{hex_name(at)} {tile_words(after, at, tile)[1]}" for at, tile in shown.tiles.items()]

    def picture() -> Markup:
        from emptychair.games.lost_atlas.views.close_ups import close_up

        return close_up(after, shown, frame)

    label = "; ".join([*spoken, *filter(None, [listed(marks)])]) or "Nothing more"
    return Option(", ".join([*exact, *marks]) or "nothing", sentence(label), picture if after.map else None)


def _targets_open(turn: Turn, position: Position) -> int:
    network = network_of(position)
    goals = targets(position, network)
    reached = least_distances(terms_for(turn, position, network), open_starts(position, network), goals)
    return len({position.map.place(at) for at in reached})


def _bends(change: Changes) -> int:
    pairs = [pair for tile in change.tiles.values() for pair in tile.paths or [tile.legs] if len(pair) == 2]
    return sum(abs(3 - (b - a)) for a, b in pairs)


def _clockwise(change: Changes) -> object:
    return sorted(tile.legs for tile in change.tiles.values()), list(change.tiles), change[1:]


class _Tie:
    """The ways that a part of a turn can go, each known by its number."""

    def __init__(self, position: Position, ends: list[Position], laid: list[list[str]]) -> None:
        self.position, self.ends, self.laid = position, ends, laid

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
        tiles = self.every[way].tiles
        return tuple(
            (at, tiles[at]) for at in dict.fromkeys([*map(parse_hex, self.laid[way]), *tiles]) if at in tiles
        )

    def _start(self, track: tuple[tuple[Hex, Tile], ...], shared: int, ways: int, frame: list[Hex]) -> Option:
        after = self.position._replace(map=self.position.map.with_tiles(track))
        change = Changes(dict(track[shared:]), [], [], [], [], [])
        option = _option(after, change, change, frame)
        return option._replace(label=f"{option.label} ({counted(ways, 'way')} on)")

    def our_choice(self, turn: Turn, ways: Sequence[int]) -> int:
        why = "It leaves the most targets open, then has the straightest track, then is first clockwise."
        turn.note(f"We chose for you among {len(ways)} tied options.", why, rules.TIES)
        return Ranking(
            ways,
            prefer(rules.TIES, lambda it: -_targets_open(turn, self.ends[it]), ""),
            prefer(rules.TIES, lambda it: _bends(self.every[it]), ""),
            prefer(rules.TIES, lambda it: _clockwise(self.every[it]), ""),
        ).best[0]

    def their_choice(self, turn: Turn, text: str) -> int:
        steps, first = len(turn.steps), "Many ways are equally good by the rules. Choose a tile at a time."
        ways = turn.narrowed(first, rules.TIES, range(len(self.ends)), self.split)
        options = cache(lambda: self.options(ways))
        way = turn.choose(
            text, rules.TIES, ways, lambda it: options()[it], lambda: self.our_choice(turn, ways)
        )
        if len(turn.steps) == steps:
            turn.note(
                f"You chose among {len(self.ends)} tied options.", "No rule separates them.", rules.TIES
            )
        return way


def settle(
    turn: Turn, position: Position, procedure: Callable[[Turn, Position], After], text: str = ""
) -> After:
    """Run a procedure whose ties are `turn.fork`s. It may return None for "nothing could be done"."""

    def effect(after: Position | None) -> object:
        return after and (str(changes(position, after)), after.conglomerate.treasury)

    ways = turn.branches(lambda branch: procedure(branch, position), effect)
    index = 0
    if len(ways) > 1:
        tie = _Tie(
            position, [end or position for end, _ in ways], [it.marks.get("laid", []) for _, it in ways]
        )
        if position.choose_for_me:
            index = tie.our_choice(turn, range(len(ways)))
        else:
            index = tie.their_choice(turn, text or "These are equally good by the rules. Which does it take?")
    after, branch = ways[index]
    turn.adopt(branch)
    return after
