"""Setting up the solo game, and the reshuffle that repeats a part of it."""

from emptychair.core.turn import Turn
from emptychair.games.nippon import rules
from emptychair.games.nippon.components import COLOURS, REGIONS
from emptychair.games.nippon.position import Position, Region


def _new_priority(turn: Turn, position: Position) -> Position:
    priority = tuple(turn.shuffled(COLOURS, f"priority/{position.draw}"))
    turn.report["priority"], turn.marks["priority"] = priority, list(priority)
    return position.with_automa(priority=priority)._replace(draw=position.draw + 1)


def set_up(turn: Turn, position: Position) -> Position:
    colours = turn.shuffled(COLOURS, f"regions/{position.draw}")[:REGIONS]
    regions = (*position.region, *[Region()] * REGIONS)
    after = _new_priority(turn, position)._replace(
        region=tuple(regions[index]._replace(colour=colour) for index, colour in enumerate(colours))
    )
    turn.report["regions"] = colours
    turn.do(
        "Set up for 2 players, with Solo Goals and a shuffled pile of Action tokens.",
        "The Automa takes the second seat, and no module is used.",
        rules.TWO_PLAYER_SETUP,
    )
    turn.do(
        f"Mark the Regions with Workers, from the left: {', '.join(colours)}.",
        "Four Workers, drawn at random from one set of six.",
        rules.REGION_COLOURS,
    )
    turn.do(
        f"Line up its Priority: {', '.join(after.automa.priority)}.",
        "A second set of six, in a random order.",
        rules.THE_PRIORITY,
    )
    turn.do("Take one of 2 pairs of Starting tokens. You play first.", "", rules.YOU_PLAY_FIRST)
    return after


def reshuffle(turn: Turn, position: Position) -> Position:
    after = _new_priority(turn, position).with_automa(last_token=False)
    turn.report["reshuffled"] = True
    shuffle = (
        "The tokens are reshuffled, so"
        if position.play and position.play.drawing
        else "Reshuffle the Action tokens, and"
    )
    turn.do(
        f"{shuffle} line up a new Priority: {', '.join(after.automa.priority)}.",
        "The pile is empty. The turn that emptied it still used the old Priority.",
        rules.RESHUFFLE,
        rules.RESHUFFLE_LAST,
    )
    return after
