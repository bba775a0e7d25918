"""What differs between two positions, as sentences that say how things stand now."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, TypeVar

from emptychair.core.words import counted, listed, sentence
from emptychair.games.nippon.box import components as c
from emptychair.games.nippon.state.position import (
    Kit,
    Market,
    Player,
    Position,
    Progress,
    Region,
    Row,
    Stage,
    Token,
    You,
)
from emptychair.games.nippon.state.spots import Spot
from emptychair.games.nippon.turns.ending import tier_of
from emptychair.games.nippon.views.names import actions_named, region_name, spot_name
from emptychair.games.nippon.views.wording import tier_names

T = TypeVar("T")

_FieldSentences = Mapping[str, Callable[[Any], str]]
"""For each field of a value, the sentence that says what the field holds."""


def _given(value: object) -> str:
    return "not given" if value in (None, "") else str(value)


def _order(items: Iterable[object]) -> str:
    return _given(", ".join(map(str, items)))


def _either(yes: str, no: str) -> Callable[[bool], str]:
    return lambda flag: yes if flag else no


def _token_words(token: Token) -> str:
    words = [
        c.ICONS[token.icon] if token.icon else "not given",
        token.arrow and f"arrow {token.arrow}",
        token.border and f"{token.border} border",
        {True: "a Solo Goal on its border", False: "no Solo Goal on its border", None: ""}[
            token.goal_on_border
        ],
    ]
    name, *more = filter(None, words)
    return f"{name} ({', '.join(more)})" if more else name


_ITS = "The Automa's"
_STAGES = {
    Stage.SETUP: "The game is at its setup.",
    Stage.TURNS: "The game is under way.",
    Stage.GOALS: "The game is at the check of your Solo Goals.",
    Stage.FINAL: "The game is at Final Scoring.",
    Stage.OVER: "The game is over.",
}
_POSITION: _FieldSentences = {
    "period": lambda it: f"It is Period {c.PERIODS[it]}.",
    "worker_by_hand": _either("You find the Automa's Worker yourself.", "We name the Automa's Worker."),
    "draw": lambda _: "We drew again.",
    "rulings": lambda it: (
        f"Of tied Hiring spaces, a right arrow takes the {'left' if it.arrow == 'first' else 'right'}most."
    ),
    "players": lambda it: f"The number of players is {_given(it)}.",
    "module": lambda it: f"The module is {_given(c.MODULES.get(it))}.",
    "random_sides": _either("The Factories' sides are random.", "The Factories' sides are not random."),
    "common_goals": lambda it: f"The Common Goals are {_given(listed(c.GOALS[goal] for goal in it))}.",
}
_AUTOMA: _FieldSentences = {
    "token": lambda it: f"The Action token is {_token_words(it)}.",
    "priority": lambda it: f"The Priority is {_order(it)}.",
    "trains": lambda it: (
        "The Automa's Trains are not given." if it is None else f"The Automa has {counted(it, 'Train')} left."
    ),
    "last_token": _either("This is the last token of the pile.", "This is not the last token of the pile."),
    "took_from": lambda it: f"The Hiring space that its Worker came from is {_given(it)}.",
}
_FINAL: _FieldSentences = {
    "points": lambda it: f"Your score after the Final Consolidation is {_given(it)}.",
    "leftovers": lambda it: f"Your Resources and Goods left are {_given(it)}.",
    "money": lambda it: f"Your money left is {_given(it)}.",
}
_SETTINGS: _FieldSentences = {
    "tracking": _either("We track your tokens and Trains.", "We do not track your tokens and Trains."),
    "drawing": _either("We draw the Action tokens.", "You flip the Action tokens."),
}
_PROGRESS: _FieldSentences = {
    "stage": _STAGES.__getitem__,
    "turns": lambda it: f"The Automa has had {counted(it, 'turn')}.",
    "revealed": lambda it: f"This pile has shown {counted(it, 'token')}.",
    "last_pile": lambda it: f"The last pile had {counted(it, 'token')}.",
    "pile": lambda it: f"The pile has {counted(len(it), 'token')} left." if it else "A full pile starts.",
    "may_act": _either("The last token may still make it act.", "The last token cannot make it act."),
    "old_priority": lambda it: f"The Priority before the reshuffle is {_order(it)}.",
}
_KIT: _FieldSentences = {
    "trains": lambda it: (
        "The Automa's starting Trains are not given."
        if it is None
        else f"The Automa starts with {counted(it, 'Train')}."
    ),
    "pile_size": lambda it: f"The number of tokens in a full pile is {_given(it or None)}.",
}


def _fields(wording: _FieldSentences, before: object, after: object) -> Iterator[str]:
    for field, say in wording.items():
        if getattr(before, field) != getattr(after, field):
            yield say(getattr(after, field))


def _paired(before: Sequence[T], after: Sequence[T]) -> Iterator[tuple[int | None, int | None]]:
    """The indexes of the items that differ, with None for the side that lacks one.

    A common end is left out, so that an item does not count as changed because it has moved up.
    """
    olds, news = list(range(len(before))), list(range(len(after)))
    while olds and news and before[olds[0]] == after[news[0]]:
        del olds[0], news[0]
    while olds and news and before[olds[-1]] == after[news[-1]]:
        del olds[-1], news[-1]
    for old, new in zip_longest(olds, news):
        if old is None or new is None or before[old] != after[new]:
            yield old, new


def _rows(whose: str, before: Sequence[Row], after: Sequence[Row]) -> Iterator[str]:
    for name, old, new in zip(c.ROWS.values(), before, after, strict=True):
        if old != new:
            yield f"{whose} {name} row is {'empty' if new == () else _order(new or ())}."


def _hiring(before: Position, after: Position) -> Iterator[str]:
    for index, (old, new) in enumerate(zip(before.actions, after.actions, strict=True)):
        if old != new:
            yield f"Hiring space {index + 1} is above {actions_named(new)}."
    if before.hiring and not after.hiring:
        yield "The Workers on the Hiring spaces are not given."
    for index, workers in enumerate(after.hiring or ()):
        if not before.hiring or before.hiring[index] != workers:
            yield f"Hiring space {index + 1} has {listed(workers) or 'no Workers'}."


def _market(region: str, side: int, before: Market, after: Market) -> Iterator[str]:
    for old, new in _paired(before, after):
        spot = Spot(side, old or 0, before) if new is None else Spot(side, new, after)
        where = f"{spot_name(spot)} of {region}"
        was = spot.space.holding() if old is None else before[old]
        now = spot.space.holding() if new is None else after[new]
        if old is None or new is None:
            yield sentence(f"{where} is {'in' if old is None else 'out of'} play.")
        if was.good != now.good:
            good = _given(now.good and now.good.title())
            yield f"The Good of space {spot.at + 1} in the {spot.side} market of {region} is {good}."
        if was.printed != now.printed:
            yield f"The value printed on {where} is {_given(now.printed)}."
        if (was.you, was.automa) != (now.you, now.automa):
            if was.token:
                yield f"{'Your' if was.you else _ITS} {was.token} is off {where}."
            if now.token:
                yield f"{'Your' if now.you else _ITS} {now.token} is on {where}."


def _region(name: str, before: Region, after: Region) -> Iterator[str]:
    trains: _FieldSentences = {
        "you": lambda it: f"You have {counted(it, 'Train')} in {name}.",
        "automa": lambda it: f"The Automa has {counted(it, 'Train')} in {name}.",
    }
    yield from _fields(trains, before.trains, after.trains)
    if after.unmapped and not before.unmapped and not after.markets:
        yours = listed(space.you for space in before.spaces if space.you)
        yield f"The markets of {name} are forgotten{f', with your {yours}' * bool(yours)}."
        before = before._replace(
            markets=(), unmapped=True, unchecked=after.unchecked, unordered=after.unordered
        )
    for side, (old, new) in enumerate(zip_longest(before.markets, after.markets, fillvalue=())):
        yield from _market(name, side, old, new)
    knowledge: _FieldSentences = {
        "unmapped": lambda it: f"The markets of {name} are {'not ' * it}copied.",
        "unchecked": lambda it: f"Your pieces in {name} are {'to be checked' if it else 'up to date'}.",
        "unordered": lambda it: f"The spaces of {name} are {'in any order' if it else 'left to right'}.",
        "loose": lambda it: f"The Automa has {listed(it) or 'no token'} in {name}, on spaces not given.",
    }
    yield from _fields(knowledge, before, after)


def _regions(before: Position, after: Position) -> Iterator[str]:
    for old, new in _paired(before.region, after.region):
        if new is None:
            yield sentence(f"{region_name(before, old or 0)} is out of play.")
            continue
        now = after.region[new]
        was = Region(now.colour) if old is None else before.region[old]
        if old is None:
            yield sentence(f"{region_name(after, new)} is in play.")
        if was.colour != now.colour:
            yield f"Region {new + 1} from the left is {now.colour or 'unmarked'}."
        yield from _region(region_name(after, new), was, now)


def _solo_goals(before: You, after: You) -> Iterator[str]:
    olds, news = before.named_goals, after.named_goals
    for old, new in _paired(olds, news):
        if new is None:
            yield f"{olds[old or 0][0]} is no longer a Solo Goal."
            continue
        name, met = news[new]
        if old is None or olds[old][0] != name:
            yield f"Solo Goal {new + 1} is {name}."
        if met != (old is not None and olds[old][1]):
            yield f"The Solo Goal {name} is {'' if met else 'not '}achieved."
    if before.score != after.score:
        yield f"Your final score is {_given(after.score)}."


def _objective(objective: str, before: Position, after: Position) -> Iterator[str]:
    name, tiers = c.GOALS[objective], after.tiers(objective)
    for old, new in _paired(before.tiers(objective), tiers):
        if new is None:
            yield f"{name} has no threshold at {before.tiers(objective)[old or 0].needs}."
        else:
            points = " / ".join(map(str, tiers[new].points))
            yield f"Threshold {new + 1} of {name} is {tiers[new].needs}, for {points} points."
    was, now = (position.final.favors.get(objective) for position in (before, after))
    if (was and was.level) != (now and now.level):
        yield f"{name} has {f'a level {now.level}' if now else 'no'} Favor token."
    reached = now.reached if now else None
    if (was and was.reached) != reached:
        far = None if reached is None else tier_names(objective, tiers)[tier_of(tiers, reached).needs].lower()
        yield f"How far you got with {name} is {_given(far)}."


def _players(before: Sequence[Player], after: Sequence[Player]) -> Iterator[str]:
    for old, new in _paired(before, after):
        if new is None:
            yield f"{before[old or 0].name} is out of the game."
            continue
        name, standing = after[new]
        was = Player("") if old is None else before[old]
        if was.name != name:
            yield f"Seat {new + 1} is {name}'s."
        for goal, title in c.GOALS.items():
            if was.standing.get(goal) != standing.get(goal):
                yield f"{name}'s figure for {title} is {_given(standing.get(goal))}."


def _kit(before: Kit, after: Kit) -> Iterator[str]:
    yield from _fields(_KIT, before, after)
    yield from _rows("The Automa's starting", before.rows, after.rows)
    olds, news = Counter(before.tokens), Counter(after.tokens)
    for words, tokens in (("no longer include", olds - news), ("now include", news - olds)):
        if tokens:
            yield f"Your Action tokens {words} {listed(map(_token_words, tokens.elements()))}."
    if olds == news and before.tokens != after.tokens:
        yield "Your Action tokens are listed in another order."


def differences(before: Position, after: Position) -> Iterator[str]:
    yield from _fields(_POSITION, before, after)
    yield from _hiring(before, after)
    yield from _fields(_AUTOMA, before.automa, after.automa)
    yield from _rows(_ITS, before.automa.rows, after.automa.rows)
    yield from _regions(before, after)
    yield from _solo_goals(before.you, after.you)
    yield from _fields(_FINAL, before.final, after.final)
    for objective in c.OBJECTIVES:
        yield from _objective(objective, before, after)
    yield from _players(before.player, after.player)
    was, now = (position.play or Progress(Stage.SETUP) for position in (before, after))
    yield from _kit(was.kit, now.kit)
    yield from _fields(_SETTINGS, was.settings, now.settings)
    yield from _fields(_PROGRESS, was, now)
