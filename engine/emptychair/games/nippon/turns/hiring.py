"""Removing a Worker from a Hiring space."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from emptychair.core.messages import Message, message
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Option, Passed
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import COLOURS, WORKERS
from emptychair.games.nippon.state.position import Position, replaced, without
from emptychair.games.nippon.turns.facts import Facts, colour_option

Hiring = tuple[tuple[str, ...], ...]


class End(StrEnum):
    """An end of the row of Hiring spaces."""

    LEFT = "leftmost"
    RIGHT = "rightmost"


class Removal(NamedTuple):
    """The Hiring space that was used, if we know of one, and the spaces afterwards."""

    space: int | None
    hiring: Hiring | None


def is_by_hand(position: Position) -> bool:
    """Say whether the player finds the Worker, so that we never hear which it was."""
    return position.worker_by_hand and position.hiring is None


def _worker_step(facts: Facts, icon: str, space: int | None, kind: str, /, **blanks: Any) -> Message:
    """Make a step that carries the token, the Hiring space and the Priority, for the turn's picture."""
    return message(kind, icon=icon, hiring_at=space, order=facts.position.automa.priority, **blanks)


def _token_shows(icon: str) -> Message | None:
    return None if icon == WORKERS else message("token_shows")


def remove_worker(facts: Facts, icon: str) -> Removal:
    turn, position = facts.turn, facts.position
    took_from = position.automa.took_from if icon == WORKERS else None
    if took_from:
        space: int | None = took_from - 1
    else:
        space = _fullest(facts) if icon == WORKERS else position.space_of(icon)
    if space is None:
        return Removal(None, position.hiring)
    turn.report["hiring_space"] = space + 1
    if took_from:
        turn.note(_worker_step(facts, icon, space, "worker_came_from"), None, rules.FULLEST_SPACE)
    elif is_by_hand(position):
        what = _worker_step(facts, icon, space, "return_by_hand", which=_colour_order(position))
        turn.do(what, [_token_shows(icon), "priority_picks"], rules.REMOVE_WORKER, rules.EMPTY_SPACE)
    elif position.hiring is None:
        _ask_worker(facts, icon, space)
    elif colour := _by_priority(facts, position.hiring[space], icon, space):
        return Removal(space, replaced(position.hiring, space, without(position.hiring[space], colour)))
    return Removal(space, position.hiring)


def _colour_order(position: Position) -> Message:
    return message("furthest_left" if len(position.automa.priority) < len(COLOURS) else "colour_order")


def _by_priority(facts: Facts, workers: tuple[str, ...], icon: str, space: int) -> str | None:
    turn = facts.turn
    if not workers:
        turn.do(
            _worker_step(facts, icon, space, "no_worker"),
            [_token_shows(icon), "none_left"],
            rules.EMPTY_SPACE,
        )
        return None
    colours = list(dict.fromkeys(workers))
    first = facts.earliest(Ranking(colours, prefer(rules.REMOVE_WORKER, facts.rank)).best, "worker-priority")
    ranking = Ranking(
        colours,
        prefer(
            rules.REMOVE_WORKER,
            lambda colour: (colour != first, facts.rank(colour)),
            "further_right_than",
        ),
    )
    passed = ranking.passed(lambda colour: message("colour", colour=colour))
    _return_worker(facts, first, icon, space, passed, alone=len(colours) == 1)
    return first


def _return_worker(
    facts: Facts, colour: str, icon: str, space: int, passed: Iterable[Passed] = (), *, alone: bool = False
) -> None:
    turn = facts.turn
    why = [_token_shows(icon), message("only_colour" if alone else "colour_furthest_left")]
    turn.report["worker"] = colour
    turn.do(
        _worker_step(facts, icon, space, "return_worker", worker=colour),
        why,
        rules.REMOVE_WORKER,
        passed=passed,
    )


def _ask_worker(facts: Facts, icon: str, space: int) -> None:
    colour = facts.turn.ask(
        "worker",
        message("ask_worker", hiring_at=space),
        rules.REMOVE_WORKER,
        [*sorted(COLOURS, key=facts.rank), *([""] if icon != WORKERS else [])],
        lambda colour: colour_option(colour) if colour else Option("empty", message("space_is_empty")),
    )
    if colour:
        _return_worker(facts, colour, icon, space)
    else:
        _by_priority(facts, (), icon, space)


def _winning_end(facts: Facts) -> End:
    """Give the end of the board that wins a tie."""
    arrow = facts.position.automa.token.arrow or facts.turn.ask(
        "arrow",
        "ask_arrow",
        rules.FULLEST_SPACE,
        ("left", "right"),
        lambda way: Option(way, message("arrow_left" if way == "left" else "arrow_right")),
    )
    looks_along = facts.position.rulings.arrow == "first"
    return End.LEFT if (arrow == "right") == looks_along else End.RIGHT


def _fullest(facts: Facts) -> int | None:
    turn, position, hiring = facts.turn, facts.position, facts.position.hiring
    if is_by_hand(position):
        turn.do(
            _worker_step(
                facts,
                WORKERS,
                None,
                "return_from_fullest",
                end=_winning_end(facts),
                which=_colour_order(position),
            ),
            "arrow_and_priority",
            rules.FULLEST_SPACE,
            rules.ARROW,
        )
        return None
    space = _ask_fullest(facts) if hiring is None else _rank_spaces(facts, hiring) if any(hiring) else None
    if space is None:
        turn.do(_worker_step(facts, WORKERS, None, "no_worker"), "all_spaces_empty", rules.NO_WORKERS)
    return space


def _ask_fullest(facts: Facts) -> int | None:
    position = facts.position
    end = _winning_end(facts) if position.automa.token.arrow else None
    return facts.turn.ask(
        "fullest",
        message("ask_fullest" if end else "ask_fullest_by_arrow", end=end),
        rules.FULLEST_SPACE,
        [*range(len(position.actions)), None],
        lambda at: (
            Option("empty", message("all_empty"))
            if at is None
            else Option(str(at + 1), message("hiring_option", hiring_at=at))
        ),
    )


def _rank_spaces(facts: Facts, hiring: Hiring) -> int:
    most = max(map(len, hiring))
    tied = [at + 1 for at, workers in enumerate(hiring) if len(workers) == most]
    end = _winning_end(facts) if len(tied) > 1 else None
    ranking: Ranking[int] = Ranking(
        range(len(hiring)),
        prefer(
            rules.FULLEST_SPACE,
            lambda at: -len(hiring[at]),
            lambda at, _: message("fewer_workers", workers=len(hiring[at]), most=most),
        ),
        prefer(
            rules.ARROW,
            lambda at: at if end is End.LEFT else -at,
            lambda *_: message("arrow_picks_other", end=end),
        ),
    )
    facts.turn.note(
        _worker_step(facts, WORKERS, ranking.best[0], "takes_from"),
        message("spaces_tie" if end else "fullest", tied=tied, most=most, end=end),
        rules.FULLEST_SPACE,
        *ranking.decided_by,
        passed=ranking.passed(lambda at: message("hiring_space", hiring_at=at))[: max(len(tied) - 1, 1)],
    )
    return ranking.best[0]
