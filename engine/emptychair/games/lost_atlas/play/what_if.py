"""Sheets that work a turn out without playing it: its next card, and its earnings once more."""

from itertools import takewhile

from emptychair.core.game import Sheet
from emptychair.core.turn import run
from emptychair.core.views import answer
from emptychair.core.views.controls import button, grid, note, open_sheet
from emptychair.core.wording import WordedQuestion, WordedResult, in_words
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS
from emptychair.games.lost_atlas.game.resolvers import RESOLVERS
from emptychair.games.lost_atlas.state.charters import certificates
from emptychair.games.lost_atlas.state.painting import with_places_swapped
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Progress
from emptychair.games.lost_atlas.views.close_ups import move_picture
from emptychair.games.lost_atlas.views.marks import hexes_named, marks_of
from emptychair.games.lost_atlas.views.wording import WORDING


def _worked_out(resolve: str, position: Position) -> WordedResult[Position]:
    return in_words(WORDING, position, run(RESOLVERS[resolve].procedure, position, {}))


def _not_yet(title: str, question: WordedQuestion) -> Sheet:
    return Sheet(title, note(f"That depends on something we have yet to ask: {question.text}"))


def preview_sheet(position: Position, text: str | None) -> Sheet:
    cards = {str(card): card for card in filter(None, [position.conglomerate.card, *position.cards_left])}
    if text not in cards and cards:
        return Sheet("Which card is on top?", grid(button(open_sheet("preview", it), it) for it in cards))
    ready = position.with_settings(choose_for_me=True).with_bot(card=cards.get(text or ""), at_least=False)
    result = _worked_out("action", ready._replace(progress=Progress()))
    if result.question:
        return _not_yet(text or "An empty deck", result.question)
    return Sheet(
        f"If it played {text or 'now'}",
        [
            note(
                "As the map and its treasury stand, before it buys a train. Any tie is settled for you here."
            ),
            answer.to_do(result.steps),
            move_picture(result.position, marks_of(result)),
            answer.reasons(result.steps, shown=False),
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
