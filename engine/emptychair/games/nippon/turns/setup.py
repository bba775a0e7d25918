"""Setting up the solo game, and the reshuffle that repeats a part of it."""

from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import COLOURS, REGIONS
from emptychair.games.nippon.state.position import Position, Region


def _new_priority(turn: Turn, position: Position) -> Position:
    priority = tuple(turn.shuffled(COLOURS, f"priority/{position.draw}"))
    turn.report["priority"] = priority
    return position.with_automa(priority=priority)._replace(draw=position.draw + 1)


def set_up(turn: Turn, position: Position) -> Position:
    colours = turn.shuffled(COLOURS, f"regions/{position.draw}")[:REGIONS]
    regions = (*position.region, *[Region()] * REGIONS)
    after = _new_priority(turn, position)._replace(
        region=tuple(regions[index]._replace(colour=colour) for index, colour in enumerate(colours))
    )
    turn.report["regions"] = colours
    turn.do("set_up", "second_seat", rules.TWO_PLAYER_SETUP)
    turn.do(message("mark_regions", colours=colours), "four_at_random", rules.REGION_COLOURS)
    turn.do(message("line_up", priority=after.automa.priority), "second_set", rules.THE_PRIORITY)
    turn.do("starting_tokens", None, rules.YOU_PLAY_FIRST)
    return after


def reshuffle(turn: Turn, position: Position) -> Position:
    after = _new_priority(turn, position).with_automa(last_token=False)
    turn.report["reshuffled"] = True
    drawing = position.play and position.play.settings.drawing
    what = message("reshuffled" if drawing else "reshuffle", priority=after.automa.priority)
    turn.do(what, "pile_empty", rules.RESHUFFLE, rules.RESHUFFLE_LAST)
    return after
