"""Put the ties of one part of a turn to the player as one choice between pictures."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from emptychair.core.markup import Markup
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Option, Turn
from emptychair.core.words import listed, sentence
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.changes import Changes, changes
from emptychair.games.lost_atlas.hexes import Hex, hex_name
from emptychair.games.lost_atlas.network import network_of
from emptychair.games.lost_atlas.path_bounds import least_distances
from emptychair.games.lost_atlas.places import tile_words
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.targets import open_starts, targets, terms_for

After = TypeVar("After", Position, Position | None)

_FEW_TILES = 2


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


def settle(
    turn: Turn, position: Position, procedure: Callable[[Turn, Position], After], text: str = ""
) -> After:
    """Run a procedure whose ties are `turn.fork`s. It may return None for "nothing could be done"."""

    def effect(after: Position | None) -> object:
        return after and (str(changes(position, after)), after.conglomerate.treasury)

    ways = turn.branches(lambda branch: procedure(branch, position), effect)
    after, branch = ways[0]
    if len(ways) > 1:
        ends = [way[0] or position for way in ways]
        tied = range(len(ways))
        steps = len(turn.steps)

        # Only when asked for: listing a tie's outcomes comes through here once for each of them.
        @cache
        def compared() -> tuple[list[Changes], list[Changes], list[Hex]]:
            """What each way changes, what to show of that, and one frame for all the pictures."""
            every = [changes(position, end) for end in ends]
            shown = _to_show(every)
            return every, shown, list(dict.fromkeys(at for change in shown for at in change.hexes))

        def for_them() -> int:
            why = "It leaves the most targets open, then has the straightest track, then is first clockwise."
            turn.note(f"We chose for you among {len(ways)} tied options.", why, rules.TIES)
            every, _, _ = compared()
            return Ranking(
                tied,
                prefer(rules.TIES, lambda it: -_targets_open(turn, ends[it]), ""),
                prefer(rules.TIES, lambda it: _bends(every[it]), ""),
                prefer(rules.TIES, lambda it: _clockwise(every[it]), ""),
            ).best[0]

        def option(it: int) -> Option:
            every, shown, frame = compared()
            return _option(ends[it], every[it], shown[it], frame)

        asked = text or "These are equally good by the rules. Which does it take?"
        index = (
            for_them() if position.choose_for_me else turn.choose(asked, rules.TIES, tied, option, for_them)
        )
        if len(turn.steps) == steps:
            turn.note(f"You chose among {len(ways)} tied options.", "No rule separates them.", rules.TIES)
        after, branch = ways[index]
    turn.adopt(branch)
    return after
