"""Changes to a position that take more than setting one value.

One that adds to a list carries only the new item. A tap that carried the whole list, as it was when the
button was drawn, would undo whatever was typed or tapped just before it.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from os import urandom

from emptychair.core.schema import Document
from emptychair.games.nippon.box.components import OBJECTIVES, SIDES, Tiers
from emptychair.games.nippon.document.position_format import TOKENS
from emptychair.games.nippon.state.position import Position, Progress, Row, Stage, replaced, with_token
from emptychair.games.nippon.turns.modules import seated


def _token(position: Position, change: Document) -> Position:
    index, market = change["region"] - 1, SIDES.index(change["market"])
    region = position.region[index]
    spaces = with_token(
        region.markets[market], change["space"] - 1, change.get("you", 0), change.get("automa", 0)
    )
    return position.with_region(index, region.with_market(market, spaces))


def _colour(position: Position, change: Mapping[str, int]) -> Position:
    """A colour that another Region has is swapped with it."""
    ((colour, number),) = change.items()
    old = position.region[number - 1].colour
    regions = [it._replace(colour=old) if it.colour == colour else it for it in position.region]
    regions[number - 1] = regions[number - 1]._replace(colour=colour)
    return position._replace(region=tuple(regions))


def _region_colours(position: Position, colours: list[str]) -> Position:
    pairs = zip(position.region, colours, strict=False)
    return position._replace(region=tuple(region._replace(colour=colour) for region, colour in pairs))


def _draw_again(position: Position) -> Position:
    # A page's example has one seed for every reader, so a real draw has to come from the device.
    return position._replace(draw=int.from_bytes(urandom(3)))


def _add_worker(position: Position, index: int, colour: str) -> Position:
    hiring = position.hiring or ((),) * len(position.actions)
    return position._replace(hiring=replaced(hiring, index, (*hiring[index], colour)))


def _add_to_row(position: Position, level: int, value: int, starting: bool) -> Position:
    def added(rows: tuple[Row, ...]) -> tuple[Row, ...]:
        return replaced(rows, level - 1, tuple(sorted((*(rows[level - 1] or ()), value))))

    if starting and (play := position.play):
        return position._replace(play=play._replace(kit=play.kit._replace(rows=added(play.kit.rows))))
    return position.with_automa(rows=added(position.automa.rows))


def _with_goals(position: Position, goals: list[tuple[str, bool]]) -> Position:
    names, met = tuple(name for name, _ in goals), tuple(met for _, met in goals)
    return position._replace(you=position.you._replace(goals=met or None, goal_names=names))


def _add_goal(position: Position, name: str) -> Position:
    return _with_goals(position, [*position.you.named_goals, (name, False)])


def _remove_goal(position: Position, index: int) -> Position:
    goals = position.you.named_goals
    return _with_goals(position, goals[:index] + goals[index + 1 :])


def _tick(position: Position, number: int, state: str) -> Position:
    goals = replaced(position.you.goals or (), number - 1, state == "achieved")
    return position._replace(you=position.you._replace(goals=goals))


def _with_tiers(position: Position, objective: str, tiers: Tiers) -> Position:
    favors = dict(position.final.favors)
    # How far the player got was picked from the old thresholds' spans, so new ones have to ask again.
    if objective in favors and [it.needs for it in tiers] != [it.needs for it in position.tiers(objective)]:
        favors[objective] = favors[objective]._replace(reached=None)
    objectives = {**position.objectives, objective: tiers}
    return position._replace(
        objectives={name: it for name, it in objectives.items() if it != OBJECTIVES[name]},
        final=position.final._replace(favors=favors),
    )


def _figure(position: Position, objective: str, place: Mapping[str, int], figure: int) -> Position:
    """A threshold, or its points with one level of Favor."""
    tiers, index = position.tiers(objective), place["threshold"] - 1
    if "Favor" in place:
        tier = tiers[index]._replace(points=replaced(tiers[index].points, place["Favor"] - 1, figure))
    else:
        tier = tiers[index]._replace(needs=figure)
    return _with_tiers(position, objective, replaced(tiers, index, tier))


def _players(position: Position, count: int) -> Position:
    return position._replace(players=count, player=seated(position, count)[:count])


def _action_tokens(position: Position, written: list[Document]) -> Position:
    """The pile keeps its order. It follows a token that is changed or gone; a new one waits for a shuffle."""
    play, tokens = position.play or Progress(Stage.SETUP), TOKENS.read(written, ())
    spare, changed = Counter(tokens), list((Counter(tokens) - Counter(play.kit.tokens)).elements())
    pile = []
    for token in play.pile:
        if spare[token]:
            spare[token] -= 1
            pile.append(token)
        elif changed:
            pile.append(changed.pop())
    return position._replace(play=play._replace(kit=play.kit._replace(tokens=tokens), pile=tuple(pile)))


def _add_action_token(position: Position, token: Document) -> Position:
    return _action_tokens(position, [*TOKENS.write(position.play.kit.tokens if position.play else ()), token])


EDITS: dict[str, Callable[..., Position]] = {
    "token": _token,
    "Region colour": _colour,
    "Region colours": _region_colours,
    "draw": _draw_again,
    "add Worker": _add_worker,
    "add to row": _add_to_row,
    "add Solo Goal": _add_goal,
    "remove Solo Goal": _remove_goal,
    "Solo Goal": _tick,
    "Final Scoring": _figure,
    "our figures for": lambda position, objective: _with_tiers(position, objective, OBJECTIVES[objective]),
    "players": _players,
    "Action tokens": _action_tokens,
    "add Action token": _add_action_token,
}
