"""Removing a Worker from a Hiring space."""

from collections.abc import Iterable
from typing import NamedTuple

from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Option, Passed
from emptychair.core.words import counted, listed
from emptychair.games.nippon import rules
from emptychair.games.nippon.components import COLOURS, ICONS, WORKERS, actions_named
from emptychair.games.nippon.position import Position, replaced, without
from emptychair.games.nippon.table import Table, colour_option

Hiring = tuple[tuple[str, ...], ...]


class Removal(NamedTuple):
    """The Hiring space that was used, if we know of one, and the spaces afterwards."""

    space: int | None
    hiring: Hiring | None


def space_name(position: Position, space: int) -> str:
    return f"space {space + 1} ({actions_named(position.actions[space])})"


def is_by_hand(position: Position) -> bool:
    """The player finds the Worker, and we never hear which it was."""
    return position.worker_by_hand and position.hiring is None


def remove_worker(table: Table, icon: str) -> Removal:
    turn, position = table.turn, table.position
    took_from = position.automa.took_from if icon == WORKERS else None
    if took_from:
        space: int | None = took_from - 1
    else:
        space = _fullest(table) if icon == WORKERS else position.space_of(icon)
    if space is None:
        return Removal(None, position.hiring)
    turn.report["hiring_space"] = turn.marks["hiring_space"] = space + 1
    where = space_name(position, space)
    named = "" if icon == WORKERS else f"The token shows {ICONS[icon]}. "
    if took_from:
        turn.note(f"The Worker came from {where}.", "", rules.FULLEST_SPACE)
    elif is_by_hand(position):
        turn.do(
            f"Return a Worker from {where} to the bag. {_colour_order(position)}",
            f"{named}The Priority picks the colour, left to right. "
            "An empty space gives no Worker, and the turn goes on.",
            rules.REMOVE_WORKER,
            rules.EMPTY_SPACE,
        )
    elif position.hiring is None:
        _ask_worker(table, where, named, may_be_empty=icon != WORKERS)
    elif colour := _by_priority(table, position.hiring[space], where, named):
        return Removal(space, replaced(position.hiring, space, without(position.hiring[space], colour)))
    return Removal(space, position.hiring)


def _colour_order(position: Position) -> str:
    priority = position.automa.priority
    if len(priority) < len(COLOURS):
        return "Take the colour furthest left in the Priority."
    return f"Colour order: {', '.join(priority)}."


def _by_priority(table: Table, workers: tuple[str, ...], where: str, named: str) -> str | None:
    turn = table.turn
    if not workers:
        turn.do("Remove no Worker.", f"{named}There is none left on {where}.", rules.EMPTY_SPACE)
        return None
    colours = list(dict.fromkeys(workers))
    first = table.earliest(
        Ranking(colours, prefer(rules.REMOVE_WORKER, table.rank, "")).best, "worker-priority"
    )
    ranking = Ranking(
        colours,
        prefer(
            rules.REMOVE_WORKER,
            lambda colour: (colour != first, table.rank(colour)),
            f"it is further right in the Priority than {first}.",
        ),
    )
    _return_worker(table, first, where, named, ranking.passed(str), alone=len(colours) == 1)
    return first


def _return_worker(
    table: Table, colour: str, where: str, named: str, passed: Iterable[Passed] = (), *, alone: bool = False
) -> None:
    turn = table.turn
    why = (
        f"Only {colour} is there."
        if alone
        else f"Of the colours there, {colour} is furthest left in the Priority."
    )
    turn.report["worker"] = turn.marks["worker"] = colour
    turn.do(
        f"Return a {colour} Worker from {where} to the bag.", named + why, rules.REMOVE_WORKER, passed=passed
    )


def _ask_worker(table: Table, where: str, named: str, *, may_be_empty: bool) -> None:
    colour = table.turn.ask(
        "worker",
        f"Of the Workers on {where}, which colour is furthest left in the Priority?",
        rules.REMOVE_WORKER,
        [*sorted(COLOURS, key=table.rank), *([""] if may_be_empty else [])],
        lambda colour: colour_option(colour) if colour else Option("empty", "The space is empty"),
    )
    if colour:
        _return_worker(table, colour, where, named)
    else:
        _by_priority(table, (), where, named)


def _winning_end(table: Table) -> str:
    """The end of the board that wins a tie."""
    arrow = table.position.automa.token.arrow or table.turn.ask(
        "arrow",
        "Which way does the token's arrow point?",
        rules.FULLEST_SPACE,
        ("left", "right"),
        lambda way: Option(way, "← Left" if way == "left" else "Right →"),
    )
    looks_along = table.position.rulings.arrow == "first"
    return "leftmost" if (arrow == "right") == looks_along else "rightmost"


def _fullest(table: Table) -> int | None:
    turn, position, hiring = table.turn, table.position, table.position.hiring
    if is_by_hand(position):
        turn.do(
            f"Return a Worker from the fullest space (the {_winning_end(table)}, if tied) to the bag. "
            f"{_colour_order(position)}",
            "The token shows Workers. Its arrow breaks a tie, and the Priority picks the colour.",
            rules.FULLEST_SPACE,
            rules.ARROW,
        )
        return None
    space = _ask_fullest(table) if hiring is None else _rank_spaces(table, hiring) if any(hiring) else None
    if space is None:
        turn.do("Remove no Worker.", "Every Hiring space is empty.", rules.NO_WORKERS)
    return space


def _ask_fullest(table: Table) -> int | None:
    position = table.position
    tie = f"the {_winning_end(table)}" if position.automa.token.arrow else "the one that the arrow picks"
    return table.turn.ask(
        "fullest",
        f"Which Hiring space has the most Workers? If tied, take {tie}.",
        rules.FULLEST_SPACE,
        [*range(len(position.actions)), None],
        lambda at: (
            Option("empty", "All are empty")
            if at is None
            else Option(str(at + 1), f"{at + 1}: {actions_named(position.actions[at])}")
        ),
    )


def _rank_spaces(table: Table, hiring: Hiring) -> int:
    most = max(map(len, hiring))
    tied = [at + 1 for at, workers in enumerate(hiring) if len(workers) == most]
    end = _winning_end(table) if len(tied) > 1 else ""
    ranking: Ranking[int] = Ranking(
        range(len(hiring)),
        prefer(
            rules.FULLEST_SPACE,
            lambda at: -len(hiring[at]),
            lambda at, _: f"it has {counted(len(hiring[at]), 'Worker')}, against {most}.",
        ),
        prefer(
            rules.ARROW,
            lambda at: at if end == "leftmost" else -at,
            f"it is just as full, but the arrow picks the {end} tied space.",
        ),
    )
    workers = counted(most, "Worker")
    table.turn.note(
        f"It takes from space {ranking.best[0] + 1}.",
        f"Spaces {listed(tied)} tie with {workers} each, and this arrow picks the {end}."
        if end
        else f"A Workers token picks the fullest space, and this one has {workers}.",
        rules.FULLEST_SPACE,
        *ranking.decided_by,
        passed=ranking.passed(lambda at: f"space {at + 1}")[: max(len(tied) - 1, 1)],
    )
    return ranking.best[0]
