"""The Play page's screens: what to do at the top, and the next tap at the bottom."""

from emptychair.core.game import PlayState, Screen
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.turn import run
from emptychair.core.views import answer
from emptychair.core.views.controls import button, group, move, note, open_sheet, set_to
from emptychair.core.wording import WordedResult
from emptychair.core.words import counted
from emptychair.games.nippon.box.components import ICONS, PERIODS
from emptychair.games.nippon.game.flow import FACES, Actor, legal_moves, reveal_move, to_act
from emptychair.games.nippon.game.memory import progress, stocked
from emptychair.games.nippon.play import menu
from emptychair.games.nippon.play.buttons import move_button
from emptychair.games.nippon.play.labels import pending_label
from emptychair.games.nippon.state.player_box import PlayerBox
from emptychair.games.nippon.state.position import Position, Stage
from emptychair.games.nippon.turns import ending
from emptychair.games.nippon.views import forms, parts
from emptychair.games.nippon.views.highlights import NO_HIGHLIGHTS, Highlights, highlights_of

_STAGES = {
    Stage.SETUP: "A new game",
    Stage.GOALS: "Solo Goals",
    Stage.FINAL: "Final Scoring",
    Stage.OVER: "Game over",
}


def _heading(position: Position) -> str:
    return _STAGES.get(progress(position).stage) or f"Period {PERIODS[position.period]}"


def status(position: Position) -> str:
    if to_act(position) is not Actor.AUTOMA:
        return _heading(position)
    turns = progress(position).turns
    return f"{_heading(position)} · {f'Automa turn {turns}' if turns else 'you play first'}"


def _verdict(position: Position) -> str:
    # Goals that were never listed are left open only by a lost game.
    said = {step.what.kind: step.what for step in run(ending.result, position, {"goals": "no"}).steps}
    if title := said.get("title"):
        return f"You won with {title.get('score')}: {title.get('title')}"
    return "You won" if "win" in said else "You lost"


def summary(position: Position) -> str:
    """Tells saved games apart."""
    play = progress(position)
    words = [
        _verdict(position) if play.stage is Stage.OVER else status(position),
        counted(play.turns, "Automa turn") if play.stage in (Stage.GOALS, Stage.FINAL, Stage.OVER) else "",
        ", ".join(region.colour for region in position.region if region.colour),
    ]
    return " · ".join(filter(None, words))


def _setup(position: Position) -> tuple[Child, Child]:
    kit = progress(position).kit
    body = [
        tag("p", "Play your own turns at the table. On the Automa's, flip its token and tap what it shows."),
        menu.options(position),
        group("Kept from your last game", parts.supply(stocked(position), NO_HIGHLIGHTS, panel="kit"))
        if kit.trains is not None or any(kit.rows)
        else note("We ask for anything else when it is first needed, and remember it."),
    ]
    return body, [
        move_button(position, ("copy_setup",), "I have already set up"),
        move_button(position, ("deal",), "Draw the setup", kind="main"),
    ]


def _card(position: Position, index: int, highlights: Highlights) -> Markup:
    region, fix = position.region[index], None
    if progress(position).settings.tracking and not region.is_known:
        fix = move_button(
            position, ("copy_region", index), "Copy its markets" if region.unmapped else "Check it"
        )
    return parts.region_card(position, index, highlights, fix, done=True)


def _outcome(state: PlayState[Position, PlayerBox], last: WordedResult[Position]) -> tuple[Child, int | None]:
    """Draw the last move, and say which Region that shows."""
    position, highlights = state.position, highlights_of(last)
    index = highlights.region
    if index is not None and position.region[index] != last.position.region[index]:
        index = None
    order = highlights.order
    relied_on = highlights.action or highlights.points
    from_memory = relied_on and any(not region.unchecked for region in last.position.region)
    return [
        tag("p", f"Token: {parts.token_name(last.position.automa.token)}", cls="ec-eyebrow")
        if highlights.icon
        else None,
        answer.to_do(last.steps),
        tag("ul", (tag("li", it.text) for it in last.steps[:-1]), cls="ec-lines")
        if highlights.points
        else None,
        _card(position, index, highlights) if index is not None else None,
        note("Worked out from the Regions as entered. Is a piece of yours missing? Undo, and add it.")
        if from_memory
        else None,
        parts.hiring(position, highlights) if highlights.hiring_space is not None else None,
        group("Priority on this turn", parts.colour_line(order))
        if order and order != position.automa.priority
        else None,
    ], index


def _turns(state: PlayState[Position, PlayerBox]) -> Child:
    position, play, last = state.position, progress(state.position), state.last
    outcome, shown = _outcome(state, last) if last else (None, None)
    cards = [_card(position, index, NO_HIGHLIGHTS) for index in range(len(position.region)) if index != shown]
    board = [cards, parts.legend(), parts.supply(stocked(position), NO_HIGHLIGHTS)]
    drawn = highlights_of(last).has_new_priority
    return [
        outcome,
        None if play.turns else parts.region_colours(position),
        parts.priority(position),
        note("Drew your own? Tap the Workers to change them.") if drawn else None,
        answer.reasons(last.steps, shown=False) if last else None,
        group("Regions: tap a space or the Trains to add your piece", board)
        if play.settings.tracking
        else tag(
            "details", tag("summary", "Regions and supply"), tag("div", board, cls="ec-board"), cls="ec-why"
        ),
    ]


def _token_pad(position: Position) -> Markup:
    play = progress(position)
    size = len(play.kit.tokens) or play.kit.pile_size or play.last_pile
    legal = legal_moves(position)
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
                    move(*reveal_move(token)),
                    parts.token_face(token),
                    kind="pictured",
                    name=parts.token_label(token),
                )
                for token in FACES
                if reveal_move(token) in legal
            ),
            move_button(
                position,
                ("reshuffle",),
                parts.small("Pile empty?"),
                "Reshuffle",
                kind="pictured due" if due else "pictured",
            ),
        ),
        cls="ec-group",
    )


def _turn_actions(position: Position) -> Child:
    play, legal = progress(position), legal_moves(position)
    follow_ups = [button(move(*it), f"It acts: {ICONS[it[1]]}", kind="due") for it in legal if it[0] == "act"]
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
            move_button(position, ("end_period",), f"End Period {PERIODS[position.period]}"),
        ),
        move_button(position, ("draw",), "Automa's turn", parts.small(f"{left} in the pile"), kind="main")
        if play.settings.drawing and ("draw",) in legal
        else _token_pad(position),
    ]


def _goals(state: PlayState[Position, PlayerBox]) -> tuple[Child, Child]:
    goals, last = state.position.you.goals, state.last
    label = "Go on" if goals is None else "Every goal achieved" if all(goals) else "End with a goal missed"
    body = [
        _outcome(state, last)[0] if last and highlights_of(last).points else None,
        forms.goals(state.position),
        answer.reasons(last.steps, shown=False) if last and highlights_of(last).points else None,
    ]
    return body, move_button(state.position, ("check_goals",), label, kind="main")


def _final(position: Position) -> tuple[Child, Child]:
    if position.you.score is None:
        figures = [
            forms.final(position),
            forms.total(position, "Or, if you have added it up, your final score"),
        ]
    else:
        figures = [forms.total(position), button(set_to(["you", "score"], None), "Add it up for me instead")]
    won = tag("p", "Every Solo Goal is achieved, so you win. Make the Final Consolidation, then score.")
    return [won, figures], move_button(position, ("finish",), "Read my title", kind="main")


def _over(state: PlayState[Position, PlayerBox]) -> tuple[Child, Child]:
    steps, title = state.last.steps if state.last else (), highlights_of(state.last).title
    body = [
        answer.to_do(steps),
        forms.titles(title) if title else None,
        answer.reasons(steps, shown=True),
    ]
    return body, [
        button(set_to(["play", "stage"], Stage.GOALS), "Correct my goals or score"),
        button(("new",), "New game", kind="main"),
    ]


def _asking(position: Position, pending: WordedResult[Position], seed: int) -> Child:
    """Show what is decided so far. What to do waits for the end, so that no Worker is removed twice."""
    return [
        tag("p", pending_label(position, pending.move, seed), cls="ec-eyebrow"),
        tag("ul", (tag("li", step.text) for step in pending.steps if not step.lead), cls="ec-lines"),
        parts.region_colours(position) if to_act(position) is Actor.AUTOMA else None,
    ]


def screen(state: PlayState[Position, PlayerBox]) -> Screen:
    position = state.position
    if state.pending:
        return Screen(_heading(position), _asking(position, state.pending, state.seed), None)
    match progress(position).stage:
        case Stage.SETUP:
            body, actions = _setup(position)
        case Stage.TURNS:
            body, actions = _turns(state), _turn_actions(position)
        case Stage.GOALS:
            body, actions = _goals(state)
        case Stage.FINAL:
            body, actions = _final(position)
        case _:
            body, actions = _over(state)
    return Screen(status(position), body, actions)
