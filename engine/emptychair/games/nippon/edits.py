"""Changes to a position that take more than setting one value."""

from collections.abc import Callable, Mapping
from os import urandom

from emptychair.core.schema import Document
from emptychair.games.nippon.components import OBJECTIVES, SIDES, Tiers
from emptychair.games.nippon.document import TOKENS
from emptychair.games.nippon.modules import seated
from emptychair.games.nippon.position import Position, Progress, replaced, with_token


def _token(position: Position, change: Document) -> Position:
    """The change is a table in the player's terms, because the log shows it."""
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


def _goals(position: Position, goals: list[tuple[str, bool]]) -> Position:
    names = tuple(name for name, _ in goals)
    met = tuple(met for _, met in goals) or None
    return position._replace(you=position.you._replace(goals=met, goal_names=names if any(names) else ()))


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


def _pile(
    position: Position, *, drawing: bool | None = None, tokens: list[Document] | None = None
) -> Position:
    """Who draws the Action tokens, or which there are. Either way, the pile starts again."""
    play = position.play or Progress("setup")
    play = play._replace(
        drawing=play.drawing if drawing is None else drawing,
        kit=play.kit if tokens is None else play.kit._replace(tokens=TOKENS.read(tokens, ())),
        pile=(),
    )
    return position._replace(play=play)


EDITS: dict[str, Callable[..., Position]] = {
    "token": _token,
    "Region colour": _colour,
    "Region colours": _region_colours,
    "draw": _draw_again,
    "Solo Goals": _goals,
    "Solo Goal": _tick,
    "Final Scoring": _figure,
    "our figures for": lambda position, objective: _with_tiers(position, objective, OBJECTIVES[objective]),
    "players": _players,
    "drawing": lambda position, drawing: _pile(position, drawing=drawing),
    "Action tokens": lambda position, tokens: _pile(position, tokens=tokens),
}
