"""The Play page's screens: what to do at the top, and the next tap at the bottom."""

from emptychair.core.game import Screen, Seat
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.turn import Result, run
from emptychair.core.views import answer
from emptychair.core.views.controls import button, group, move, note, open_sheet, set_to
from emptychair.core.words import counted
from emptychair.games.nippon import ending
from emptychair.games.nippon.components import ICONS, PERIODS
from emptychair.games.nippon.play import menu
from emptychair.games.nippon.play.memory import progress, stocked
from emptychair.games.nippon.position import Position
from emptychair.games.nippon.turn import possible_actions
from emptychair.games.nippon.views import forms, parts
from emptychair.games.nippon.views.parts import Marks

_STAGES = {"setup": "A new game", "goals": "Solo Goals", "final": "Final Scoring", "over": "Game over"}


def status(position: Position) -> str:
    play = progress(position)
    turn = f"Automa turn {play.turns}" if play.turns else "you play first"
    return _STAGES.get(play.stage) or f"Period {PERIODS[position.period]} · {turn}"


def _verdict(position: Position) -> str:
    # Goals that were never listed are left open only by a lost game.
    marks = run(ending.result, position, {"goals": "no"}).marks
    if not marks["won"]:
        return "You lost"
    return f"You won with {marks['score']}: {marks['title']}" if "title" in marks else "You won"


def summary(position: Position) -> str:
    """Tells saved games apart."""
    play = progress(position)
    words = [
        _verdict(position) if play.stage == "over" else status(position),
        counted(play.turns, "Automa turn") if play.stage in ("goals", "final", "over") else "",
        ", ".join(region.colour for region in position.region if region.colour),
    ]
    return " · ".join(filter(None, words))


def _setup(position: Position) -> tuple[Child, Child]:
    kit = progress(position).kit
    body = [
        tag("p", "Play your own turns at the table. On the Automa's, flip its token and tap what it shows."),
        menu.options(position),
        group("Kept from your last game", parts.supply(stocked(position), {}, panel="kit"))
        if kit.trains is not None or any(kit.rows)
        else note("We ask for anything else when it is first needed, and remember it."),
    ]
    return body, [
        button(move("copy_setup"), "I have already set up"),
        button(move("deal"), "Draw the setup", kind="main"),
    ]


def _card(position: Position, index: int, marks: Marks) -> Markup:
    region, fix = position.region[index], None
    if progress(position).tracking and not region.is_known:
        fix = button(move("copy_region", index), "Copy its markets" if region.unmapped else "Check it")
    return parts.region_card(position, index, marks, fix, done=True)


def _outcome(seat: Seat[Position], last: Result[Position]) -> tuple[Child, int | None]:
    """The last move as a picture, and the Region that it shows."""
    position, marks = seat.position, last.marks
    index = marks.get("region")
    if index is not None and position.region[index] != last.position.region[index]:
        index = None
    order = marks.get("order")
    relied_on = "action" in marks or "points" in marks
    from_memory = relied_on and any(not region.unchecked for region in last.position.region)
    return [
        tag("p", f"Token: {marks['shown']}", cls="ec-eyebrow") if "shown" in marks else None,
        answer.to_do(last.steps),
        tag("ul", (tag("li", it.text) for it in last.steps[:-1]), cls="ec-lines")
        if "points" in marks
        else None,
        _card(position, index, marks) if index is not None else None,
        note("Worked out from the Regions as entered. Is a piece of yours missing? Undo, and add it.")
        if from_memory
        else None,
        parts.hiring(position, marks) if "hiring_space" in marks else None,
        group("Priority on this turn", parts.colour_line(order))
        if order and tuple(order) != position.automa.priority
        else None,
    ], index


def _turns(seat: Seat[Position]) -> Child:
    position, play, last = seat.position, progress(seat.position), seat.last
    outcome, shown = _outcome(seat, last) if last else (None, None)
    cards = [_card(position, index, {}) for index in range(len(position.region)) if index != shown]
    board = [cards, parts.legend(), parts.supply(stocked(position), {})]
    drawn = last is not None and "priority" in last.marks
    return [
        outcome,
        None if play.turns else parts.region_colours(position),
        parts.priority(position),
        note("Drew your own? Tap the Workers to change them.") if drawn else None,
        answer.reasons(last.steps, shown=False) if last else None,
        group("Regions: tap a space or the Trains to add your piece", board)
        if play.tracking
        else tag(
            "details", tag("summary", "Regions and supply"), tag("div", board, cls="ec-board"), cls="ec-why"
        ),
    ]


def _token_pad(position: Position) -> Markup:
    play = progress(position)
    size = len(play.kit.tokens) or play.kit.pile_size or play.last_pile
    due = 0 < size <= play.revealed
    return tag(
        "div",
        note(f"That was token {play.revealed}. If the pile is empty, tap Reshuffle.", warning=True)
        if due
        else None,
        None if play.turns else note("Flip the Automa's token, and tap it here."),
        parts.pad(
            (
                parts.named(
                    move("reveal", *filter(None, token[:2])),
                    parts.token_face(token),
                    kind="pictured",
                    name=parts.token_label(token),
                )
                for token in menu.FACES
            ),
            button(
                move("reshuffle"),
                parts.small("Pile empty?"),
                "Reshuffle",
                kind="pictured due" if due else "pictured",
            ),
        ),
        cls="ec-group",
    )


def _turn_actions(position: Position) -> Child:
    play = progress(position)
    follow_ups = [
        button(move("act", action), f"It acts: {ICONS[action]}", kind="due")
        for action in (possible_actions(position) if play.may_act else ())
    ]
    goals = position.you.goals
    left = counted(len(play.pile or play.kit.tokens), "token")
    return [
        parts.choices(follow_ups) if follow_ups else None,
        parts.choices(
            button(
                open_sheet("checklist" if goals else "goals"),
                "Solo Goals",
                f" {sum(goals)}/{len(goals)}" if goals else None,
            ),
            button(move("end_period"), f"End Period {PERIODS[position.period]}"),
        ),
        button(move("draw"), "Automa's turn", parts.small(f"{left} in the pile"), kind="main")
        if play.drawing and play.kit.tokens
        else _token_pad(position),
    ]


def _goals(seat: Seat[Position]) -> tuple[Child, Child]:
    goals, last = seat.position.you.goals, seat.last
    label = "Go on" if goals is None else "Every goal achieved" if all(goals) else "End with a goal missed"
    body = [
        _outcome(seat, last)[0] if last and "points" in last.marks else None,
        forms.goals(seat.position),
        answer.reasons(last.steps, shown=False) if last and "points" in last.marks else None,
    ]
    return body, button(move("check_goals"), label, kind="main")


def _final(position: Position) -> tuple[Child, Child]:
    if position.you.score is None:
        figures = [
            forms.final(position),
            forms.total(position, "Or, if you have added it up, your final score"),
        ]
    else:
        figures = [forms.total(position), button(set_to(["you", "score"], None), "Add it up for me instead")]
    won = tag("p", "Every Solo Goal is achieved, so you win. Make the Final Consolidation, then score.")
    return [won, figures], button(move("finish"), "Read my title", kind="main")


def _over(seat: Seat[Position]) -> tuple[Child, Child]:
    steps, marks = (seat.last.steps, seat.last.marks) if seat.last else ((), {})
    body = [
        answer.to_do(steps),
        forms.titles(marks.get("title")) if marks.get("won") else None,
        answer.reasons(steps, shown=True),
    ]
    return body, [
        button(set_to(["play", "stage"], "goals"), "Correct my goals or score"),
        button(("new",), "New game", kind="main"),
    ]


def _asking(position: Position, pending: Result[Position]) -> Child:
    """What to do waits for the end of the turn, so that no Worker is removed twice."""
    return [
        tag("p", pending.marks.get("label"), cls="ec-eyebrow"),
        tag("ul", (tag("li", step.text) for step in pending.steps if not step.lead), cls="ec-lines"),
        None if progress(position).stage != "turns" else parts.region_colours(position),
    ]


def screen(seat: Seat[Position]) -> Screen:
    position = seat.position
    if seat.pending:
        heading = status(position).partition(" · ")[0]
        return Screen(heading, _asking(position, seat.pending), None)
    match progress(position).stage:
        case "setup":
            body, actions = _setup(position)
        case "turns":
            body, actions = _turns(seat), _turn_actions(position)
        case "goals":
            body, actions = _goals(seat)
        case "final":
            body, actions = _final(position)
        case _:
            body, actions = _over(seat)
    return Screen(status(position), body, actions)
