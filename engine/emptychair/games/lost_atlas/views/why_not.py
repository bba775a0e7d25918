"""Why a turn did, or did not, go to the hex that the reader tapped."""

from emptychair.core.markup import Child, tag
from emptychair.core.rules import Rule
from emptychair.core.views.answer import why_not
from emptychair.core.views.controls import note
from emptychair.core.wording import WordedPassed, WordedResult, WordedStep
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import Hex, hex_name
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS
from emptychair.games.lost_atlas.box.numbers import MOUNTAIN_COST
from emptychair.games.lost_atlas.state.network import network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.words.places import where


def _not_a_way(position: Position, at: Hex, result: WordedResult[Position]) -> tuple[str, Rule]:
    cell, in_setup = position.map[at], _is_setup(result)
    if not cell.symbol:
        return "it can lay no track there.", rules.OPEN_PATH
    if cell.terrain == "water" and not cell.tile and not position.powers.bridges:
        if in_setup:
            return "without Bridging, a bridge is only a last resort.", rules.SETUP_TRACK
        return "it cannot bridge water without Bridging.", rules.OPEN_PATH
    if (
        cell.is_mountain
        and not cell.tile
        and max(result.amounts("means"), default=MOUNTAIN_COST) < MOUNTAIN_COST
    ):
        return f"it cannot pay {MOUNTAIN_COST} for the mountain.", rules.CANNOT_PAY
    if not result.places("path_at"):
        return "no open path to a target crosses it.", rules.OPEN_PATH
    if in_setup:
        return "no way of joining its homes over this hex beats the one that it took.", rules.SETUP_TRACK
    return "no open path over this hex beats the one that it took.", rules.OPEN_PATH


def _not_a_target(position: Position, at: Hex, result: WordedResult[Position]) -> tuple[str, Rule]:
    board, name = position.map, position.map[at].name
    if name and LANDMARKS[name].order is None:
        return "it ignores this Landmark.", rules.LANDMARK_TARGETS
    if board.place(at) in network_of(result.position).places(result.position.map):
        return "it is connected already, so it is no target.", rules.NEAREST_TARGET
    if _is_setup(result):
        return "in setup it lays only the track that joins its homes.", rules.SETUP_TRACK
    if not result.places("path_at"):
        return "it has no open path.", rules.OPEN_PATH
    return "no open path to it beats the one that it took.", rules.NEAREST_TARGET


def _is_setup(result: WordedResult[Position]) -> bool:
    return any(rules.JOINING_TRACK in step.rules for step in result.steps)


def _about(step: WordedStep) -> list[str]:
    """List the hexes that a step singles out. One that is about many singles out none."""
    return [
        names[0] for role in ("at", "start_at", "target_at") if len(names := step.places.get(role, ())) == 1
    ]


def reason(position: Position, at: Hex, result: WordedResult[Position]) -> Child:
    board, name = position.map, hex_name(at)
    names = {hex_name(it) for it, _ in board if board.place(it) == board.place(at)}
    passed = [loser for step in result.steps for loser in step.passed if loser.spot in names]
    chosen = [step for step in result.steps if not names.isdisjoint(_about(step))]
    paths = result.places("path_at")
    on_path = name in paths
    if on_path and not board[at].is_stop:
        passed = []
    if passed or chosen:
        return [tag("p", tag("b", step.text), " ", step.why) for step in chosen[:2]], why_not(passed[:1])
    if on_path:
        return note("This hex is on the path that it chose.")
    if not paths and all(step.kind != "no_target" for step in result.steps):
        return None
    why, rule = (_not_a_target if board[at].is_stop else _not_a_way)(position, at, result)
    return why_not([WordedPassed(where(position, at), why, rule)])
