"""The screen of a game under way."""

from emptychair.core.game import Screen
from emptychair.core.markup import Child, tag
from emptychair.core.views import answer
from emptychair.core.views.controls import button, group, move, note, open_sheet, row
from emptychair.core.words import listed
from emptychair.games.lost_atlas.at_table.questions import how_to_join
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import hex_name
from emptychair.games.lost_atlas.box.numbers import LAST_CYCLE, Round
from emptychair.games.lost_atlas.game.flow import next_round, still_to_operate
from emptychair.games.lost_atlas.game.moves import MOVES, legal_moves
from emptychair.games.lost_atlas.play.company_turn import (
    company_actions,
    company_panel,
    route_list,
    run_on_show,
)
from emptychair.games.lost_atlas.play.labels import round_name, status
from emptychair.games.lost_atlas.play.map_screen import map_screen, start_screen
from emptychair.games.lost_atlas.play.player_box import GameState
from emptychair.games.lost_atlas.play.what_if import can_count_again
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.turns.runs import running_trains
from emptychair.games.lost_atlas.views import companies, figures
from emptychair.games.lost_atlas.views.cities import city_list
from emptychair.games.lost_atlas.views.close_ups import move_picture
from emptychair.games.lost_atlas.views.hex_sheet import faults
from emptychair.games.lost_atlas.views.map import live_map
from emptychair.games.lost_atlas.views.marks import marks_of
from emptychair.games.lost_atlas.views.wording import say
from emptychair.games.lost_atlas.views.words.places import possessive


def _network_screen(position: Position) -> Screen:
    body = [
        tag(
            "p",
            tag("b", f"It is {listed(position.conglomerate.minors)}. "),
            say(position, how_to_join(position)),
            " ",
            answer.citation(rules.JOINING_TRACK),
        ),
        note("Then add any other city that the track reaches. Tap one that has printed track, to say so."),
        city_list(position),
    ]
    mountains = row(button(move(*it), it[1], kind="wide") for it in legal_moves(position, "joined")[1:6])
    actions = (
        group("Mountains under its track", mountains),
        button(move("joined", 0), "No mountains", kind="main"),
    )
    return Screen(status(position), body, actions)


def _onward(position: Position) -> str:
    if position.round is Round.STOCK:
        return "End my turn" if position.progress.selling else "Pass"
    if following := next_round(position):
        return f"On to {round_name(following)}"
    return "On to final fortunes" if position.cycle == LAST_CYCLE else f"On to cycle {position.cycle + 1}"


def _main_button(position: Position) -> Child:
    """Draw the one legal move that takes the game on."""
    for name in ("its_turn", "its_earnings", "go_on"):
        for legal in legal_moves(position, name):
            words = {"its_turn": "The Conglomerate's turn", "its_earnings": "Count its earnings"}.get(name)
            return button(move(*legal), words or _onward(position), kind="main")
    return company_actions(position)


def _best_run_buttons(position: Position) -> Child:
    """With the money on the table we do not know whose turn it is, so offer each company's run."""
    if position.settings.ledger or not (position.map and position.round.is_operating):
        return None
    runners = [it.name for it in position.open_companies if running_trains(it)]
    catching_up = [
        button(move(*it), "Tell us your trains, for best runs", kind="wide")
        for it in legal_moves(position, "catch_up")
    ]
    buttons = [
        *(button(open_sheet("run", it), f"{possessive(it)} best run", kind="wide") for it in runners),
        *catching_up,
    ]
    return row(buttons) if buttons else None


def _is_counted(state: GameState) -> bool:
    return bool(
        state.last and state.last.move == ("count_fortunes",) and state.last.position == state.position
    )


def _actions(state: GameState) -> Child:
    position, stage = state.position, state.position.progress.stage
    if position.settings.ledger and legal_moves(position, "catch_up"):
        return button(move("catch_up"), "Enter your companies' money and trains", kind="main")
    if stage is Stage.EVENT:
        return button(open_sheet("event"), "Reveal this cycle's event", kind="main")
    if stage is Stage.OVER:
        count = button(move("count_fortunes"), "Count the fortunes", kind="main")
        return button(("new",), "New game", kind="main") if _is_counted(state) else count
    deals = (
        None if position.progress.selling else button(open_sheet("launch", False), "Launch", kind="wide"),
        button(open_sheet("trade"), "Buy or sell", kind="wide"),
    )
    return [
        row(deals) if MOVES["launch"].is_open(position) else None,
        _best_run_buttons(position),
        button(open_sheet("merge"), "Merge two of your Minors") if legal_moves(position, "merge") else None,
        [button(move(*it), f"I bought a {it[1]}-train") for it in legal_moves(position, "buy_train")],
        _main_button(position),
    ]


def _hint(position: Position) -> str:
    stage = position.progress.stage
    if stage is Stage.OVER:
        return "Check who holds which shares. Tap a company, or the figures, to correct them."
    if stage is Stage.EARNINGS:
        return "Add the cities that it now reaches, and raise those that were upgraded."
    if stage is Stage.ROUND and position.round is Round.STOCK:
        if position.progress.selling:
            return "You may sell more, and then buy one share, before it acts."
        return "It acts after each of your turns. The round ends when you both pass."
    if not position.round.is_operating or not position.company:
        return ""
    if position.settings.ledger:
        order = still_to_operate(position)
        return f"Still to operate: {', then '.join(order)}." if order else ""
    return "Companies operate in falling price order." + " Tap a hex to enter your tile or hub." * bool(
        position.map
    )


def _next_card(position: Position) -> Child:
    bot, left = position.conglomerate, position.cards_left
    deck = (bot.card,) if bot.card else bot.deck
    if position.progress.stage is not Stage.ROUND:
        return None
    words = f"Next card, {deck[0]}" if deck else "The next card" if left else "The deck is empty"
    if not position.map:
        return note(words, ".") if deck or not left else None
    return button(open_sheet("preview", None), f"{words}: what would it do?")


def _last_move(state: GameState) -> tuple[Child, Child]:
    """Draw what to do, which goes above the map, and the reasons, which go below it."""
    last, position = state.last, state.position
    if state.pending:
        steps = state.pending.steps
        # With no map the player lays its track, so needs to know the card. Money waits until the end.
        cards = [step for step in steps if rules.ACTION_CARD in step.rules or rules.IMPOSSIBLE in step.rules]
        return [note(step.text, " ", step.why) for step in cards], None
    if not last or not last.steps:
        return None, None
    price = last.position.conglomerate.price
    totals = [f"Its card: {card}." for card in last.pieces("card")]
    totals += [f"It earns {earnings} and its price is {price}." for earnings in last.amounts("earnings")]
    lead = [
        note(" ".join(totals)) if totals else None,
        move_picture(last.position, marks_of(last)),
        answer.to_do(last.steps),
    ]
    reasons = answer.reasons(last.steps, shown=_is_counted(state))
    if last.position == position or position.progress.stage is Stage.EARNINGS:
        doubt = last.move[0] == "its_turn" and not position.settings.ledger and last.position == position
        lead += [button(open_sheet("cannot pay"), "It can't pay", kind="quiet") if doubt else None]
        return ([lead, reasons], None) if _is_counted(state) else (lead, reasons)
    # The table has moved on, but its turn may still be wanted.
    recount = button(open_sheet("recount"), "Count its earnings again") if can_count_again(last) else None
    folded = tag("div", lead, reasons, recount, cls="ec-group")
    return tag("details", tag("summary", "Its last move"), folded, cls="ec-why"), None


def screen(state: GameState) -> Screen:
    position, stage = state.position, state.position.progress.stage
    if stage is Stage.START:
        return start_screen(state)
    if stage is Stage.MAP:
        return map_screen(state)
    if stage is Stage.NETWORK:
        return _network_screen(position)
    to_do, reasons = _last_move(state)
    marks = marks_of(
        state.last if state.last and state.last.position == position and not state.pending else None
    )
    run = None if state.pending else run_on_show(position)
    marks = marks_of(run) if run else marks
    ground = (
        live_map(position, marks, lambda at: open_sheet("your hex", hex_name(at))) if position.map else None
    )
    if not position.map and stage is Stage.EARNINGS:
        ground = tag("div", city_list(position))
    hint, cash = _hint(position), position.you.cash
    body = [
        figures.powers_in_view(position),
        # Always there, so that the page can tell that the map below it is the same one.
        tag("div", to_do, company_panel(position, run), cls="ec-lead"),
        ground,
        None if state.pending else route_list(position, run),
        [
            note(fault, warning=True)
            for at, cell in position.map
            if cell.tile
            for fault in faults(position, at)
        ],
        note(hint) if hint and not state.pending and not _is_counted(state) else None,
        reasons,
        figures.at_a_glance(position, position, money=bool(position.settings.ledger)),
        None if state.pending else _next_card(position),
        group(
            "Your companies" if cash is None else f"Your companies, and {cash} in cash",
            companies.company_cards(position, addable=False),
        )
        if position.company
        else None,
        tag("details", tag("summary", "Its cities"), city_list(position), cls="ec-why")
        if not position.map and stage is not Stage.EARNINGS
        else None,
    ]
    return Screen(status(position), body, _actions(state))
