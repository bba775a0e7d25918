"""Sheets that work a turn out without playing it: its next card, its earnings again, a run, a tile."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from emptychair.core.game import Sheet
from emptychair.core.markup import Child, tag
from emptychair.core.turn import run
from emptychair.core.views import answer
from emptychair.core.views.controls import Tap, button, grid, group, move, note, open_sheet
from emptychair.core.wording import WordedQuestion, WordedResult, in_words
from emptychair.games.lost_atlas.box.hexes import parse_hex
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS
from emptychair.games.lost_atlas.box.numbers import Round
from emptychair.games.lost_atlas.game.moves import apply, is_legal
from emptychair.games.lost_atlas.game.resolvers import RESOLVERS
from emptychair.games.lost_atlas.game.your_track import builders, tiles_of
from emptychair.games.lost_atlas.play.company_turn import run_of
from emptychair.games.lost_atlas.state.charters import certificates
from emptychair.games.lost_atlas.state.painting import with_places_swapped
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Part, Progress
from emptychair.games.lost_atlas.turns.runs import best_run, running_trains
from emptychair.games.lost_atlas.views.close_ups import move_picture, tile_in_place
from emptychair.games.lost_atlas.views.marks import hexes_named, marks_of
from emptychair.games.lost_atlas.views.wording import WORDING
from emptychair.games.lost_atlas.views.words.places import possessive, where


def _worked_out(resolve: str, position: Position) -> WordedResult[Position]:
    return in_words(WORDING, position, run(RESOLVERS[resolve].procedure, position, {}))


def _not_yet(title: str, question: WordedQuestion) -> Sheet:
    return Sheet(title, note(f"That depends on something we have yet to ask: {question.text}"))


def _shown(result: WordedResult[Position]) -> Child:
    steps = result.steps
    return (
        answer.to_do(steps),
        move_picture(result.position, marks_of(result)),
        answer.reasons(steps, shown=False),
    )


def _its_next_turn(position: Position, text: str | None, pick: Callable[[str], Tap]) -> Child:
    """Show its next whole turn. If you turn the real cards, `pick` is the tap that says which is on top."""
    bot = position.conglomerate
    cards = {str(card): card for card in position.cards_left}
    if bot.card is None and bot.deck is None and cards and text not in cards:
        return note("Which card is on top?"), grid(button(pick(it), it) for it in cards)
    # Once it has operated, its next turn is in a later round, whose share issue is not this tile's doing.
    ready = position._replace(round=Round.OR2, progress=Progress()).with_settings(choose_for_me=True)
    ready = ready.with_bot(at_least=False, issued=True, under_charter=position.under_charter)
    result = _worked_out(
        "operating-round", ready.with_bot(card=cards[text]) if bot.deck is None and text in cards else ready
    )
    if result.question:
        return note(f"That depends on something we have yet to ask: {result.question.text}")
    return note(
        "As the map, the train stack and its treasury stand. Any tie is settled for you here."
    ), _shown(result)


def preview_sheet(position: Position, card: str | None) -> Sheet:
    return Sheet("If it took its turn now", _its_next_turn(position, card, partial(open_sheet, "preview")))


def run_sheet(position: Position, name: str) -> Sheet | None:
    if name not in (company.name for company in position.company) or not position.map:
        return None
    return Sheet(f"{possessive(name)} best run", _shown(run_of(position, name)))


def _run_with_tile(before: Position, after: Position, name: str) -> Child:
    best, now = run_of(after, name), best_run(before, name).revenue
    totals = [step.text for step in best.steps if step.kind not in ("route", "local_route", "no_route")]
    routes = tag("div", _shown(best), cls="ec-group")
    return (
        tag("p", tag("b", " ".join(totals)), f" Without this tile it earns {now}."),
        tag("details", tag("summary", "Its routes"), routes, cls="ec-why"),
    )


def look_sheet(position: Position, name: str, tile: str, card: str | None) -> Sheet | None:
    """Show what a tile would do for your best run, and to its next turn."""
    if not is_legal(position, lay := ("lay_tile", name, tile)):
        return None
    after, runs = run(lambda turn, at: apply(turn, at, lay), position, {}).position, []
    for company in position.open_companies:
        is_builder = company.name in builders(position, Part.TRACK) and tiles_of(
            position, company.name, parse_hex(name)
        )
        if is_builder and running_trains(company):
            runs.append(_run_with_tile(position, after, company.name))
    at = parse_hex(name)
    return Sheet(
        f"With this tile on {where(position, at)}",
        [
            tag("div", tile_in_place(position, at, after.map[at]), cls="ec-tiles"),
            grid(button(move(*lay), "Lay it"), button(open_sheet("your hex", name, True), "Try another")),
            runs or note("No company that can lay it has a train to run."),
            group(
                "The Conglomerate's next turn",
                _its_next_turn(after, card, partial(open_sheet, "look", name, tile)),
            ),
        ],
    )


def can_count_again(last: WordedResult[Position]) -> bool:
    """Whether a move says how it counted its earnings."""
    return any(step.kind == "pay_out" for step in last.steps) and bool(last.amounts("earnings"))


def _as_counted(position: Position, last: WordedResult[Position]) -> Position:
    """Give today's track, with the card, the phase and the Landmarks that its last turn counted with."""
    cards = (card for minor in position.conglomerate.minors for card in certificates(minor))
    card = next((it for it in cards if str(it) in last.pieces("counted_with")), None)
    position = position.with_bot(card=card, used=tuple(it for it in LANDMARKS if it in last.pieces("used")))
    if position.best_train != last.position.best_train:
        position = position._replace(named_phase=last.position.phase)
    for was in hexes_named(position, last.places("mirage_at")):
        for now in [
            at for at, cell in position.map if cell.name == "Mirage" and position.map[was].name == "Desert"
        ]:
            position = with_places_swapped(position, was, now)
    return position


def recount_sheet(position: Position, last: WordedResult[Position]) -> Sheet:
    result, paid = _worked_out("earnings", _as_counted(position, last)), last.amounts("earnings")[0]
    if result.question and not result.amounts("earnings"):
        return _not_yet("Its earnings", result.question)
    earnings, counting = result.amounts("earnings")[0], takewhile(lambda step: not step.lead, result.steps)
    return Sheet(
        f"As the map stands, it earns {earnings}",
        [
            note(
                "That is what it earned on its turn."
                if earnings == paid
                else f"On its turn it earned {paid}."
            ),
            answer.reasons(list(counting), shown=True),
            button(open_sheet("figures"), "Correct its treasury and price") if earnings != paid else None,
        ],
    )
