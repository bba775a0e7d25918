"""Why a turn did, or did not, go to the hex that the reader tapped."""

from emptychair.core.markup import Child, tag
from emptychair.core.turn import Passed, Result
from emptychair.core.views.answer import why_not
from emptychair.core.views.controls import (
    note,
)
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.hexes import Hex, hex_name
from emptychair.games.lost_atlas.modifiers import LANDMARKS
from emptychair.games.lost_atlas.network import network_of
from emptychair.games.lost_atlas.places import where
from emptychair.games.lost_atlas.position import Position


def reason(position: Position, at: Hex, result: Result[Position]) -> Child:
    name, cell = hex_name(at), position.map[at]
    passed = [loser for step in result.steps for loser in step.passed if loser.spot == name]
    chosen = [step for step in result.steps if f"({name})" in step.text]
    if passed or chosen:
        return [tag("p", tag("b", step.text), " ", step.why) for step in chosen[:2]], why_not(passed[:1])
    paths = result.marks.get("paths")
    if not paths or any(name in path for path in paths):
        return note("This hex is on the path that it chose.") if paths else None
    if not cell.is_stop and (not cell.symbol or (cell.terrain == "water" and not position.powers.bridges)):
        why, rule = "it can lay no track there.", rules.OPEN_PATH
    elif not cell.is_stop:
        why, rule = (
            "it is off the shortest path to its target, or on one that ranks no higher.",
            rules.OPEN_PATH,
        )
    elif position.map.place(at) in network_of(result.position).places(position.map):
        why, rule = "it is connected already, so it is no target.", rules.NEAREST_TARGET
    elif cell.name and LANDMARKS[cell.name].order is None:
        why, rule = "it ignores this Landmark.", rules.LANDMARK_TARGETS
    else:
        why, rule = "its track goes to a place that ranks higher.", rules.NEAREST_TARGET
    return why_not([Passed(where(position, at), why, rule)])
