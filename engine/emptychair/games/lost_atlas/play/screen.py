"""The screen of a game under way."""

from emptychair.core.game import Screen, Seat
from emptychair.core.markup import Child, tag
from emptychair.core.views import answer
from emptychair.core.views.controls import button, group, move, note, open_sheet, row
from emptychair.core.words import listed
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.action import cards_left
from emptychair.games.lost_atlas.at_table import joining_words
from emptychair.games.lost_atlas.board import CONGLOMERATE, MOUNTAIN_COST
from emptychair.games.lost_atlas.hexes import hex_name
from emptychair.games.lost_atlas.money import operating_order
from emptychair.games.lost_atlas.places import possessive
from emptychair.games.lost_atlas.play.flow import has_acted, next_round, round_name, status
from emptychair.games.lost_atlas.play.map_screen import map_screen, start_screen
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.rounds import LAST_CYCLE
from emptychair.games.lost_atlas.views import companies, figures
from emptychair.games.lost_atlas.views.cities import city_list
from emptychair.games.lost_atlas.views.close_ups import move_picture
from emptychair.games.lost_atlas.views.hex_sheet import faults
from emptychair.games.lost_atlas.views.map import live_map


def _network_screen(position: Position) -> Screen:
    body = [
        tag(
            "p",
            tag("b", f"It is {listed(position.conglomerate.minors)}. "),
            joining_words(position),
            " ",
            answer.citation(rules.JOINING_TRACK),
        ),
        note("Then add any other city that the track reaches. Tap one that has printed track, to say so."),
        city_list(position),
    ]
    most = min(5, position.conglomerate.treasury // MOUNTAIN_COST)
    mountains = row(button(move("joined", it), it, kind="wide") for it in range(1, most + 1))
    actions = (
        group("Mountains under its track", mountains),
        button(move("joined", 0), "No mountains", kind="main"),
    )
    return Screen(status(position), body, actions)


def _onward(position: Position) -> Child:
    following = next_round(position)
    words = (
        round_name(following)
        if following
        else "final fortunes"
        if position.cycle == LAST_CYCLE
        else f"cycle {position.cycle + 1}"
    )
    return button(move("go_on", position.round), f"On to {words}", kind="main")


def _operating_order(position: Position) -> list[str]:
    return [name for name in operating_order(position) if not has_acted(position, name)]


def _round_actions(position: Position) -> Child:
    if position.round == "SR":
        deals = (
            button(open_sheet("launch", False), "Launch", kind="wide"),
            button(open_sheet("trade"), "Buy or sell", kind="wide"),
        )
        return row(deals), button(move("go_on", "SR"), "Pass", kind="main")
    its_turn = button(move("its_turn"), "The Conglomerate's turn", kind="main")
    main = _onward(position) if has_acted(position) else its_turn
    if "MR" in position.round:
        minors = sum(company.all_shares == 5 for company in position.company)
        return button(open_sheet("merge"), "Merge two of your Minors") if minors > 1 else None, main
    if position.play.ledger and (order := _operating_order(position)) and order[0] != CONGLOMERATE:
        main = button(move("pay_dividend", order[0]), f"Enter {possessive(order[0])} payout", kind="main")
    top = position.train_stack[0] if position.train_stack and position.company else None
    return button(move("buy_train", top), f"I bought a {top}-train") if top else None, main


def _is_counted(seat: Seat[Position]) -> bool:
    return bool(seat.last and "result" in seat.last.marks and seat.last.position == seat.position)


def _actions(seat: Seat[Position]) -> Child:
    position, stage = seat.position, seat.position.play.stage
    if stage == "event":
        return button(open_sheet("event"), "Reveal this cycle's event", kind="main")
    if stage == "earnings":
        return button(move("its_earnings"), "Count its earnings", kind="main")
    if stage == "over":
        count = button(move("count_fortunes"), "Count the fortunes", kind="main")
        return button(("new",), "New game", kind="main") if _is_counted(seat) else count
    return _round_actions(position)


def _hint(position: Position) -> str:
    if position.play.stage == "over":
        return "Check who holds which shares. Tap a company, or the figures, to correct them."
    if position.play.stage != "round":
        return "Add the cities that it now reaches, and raise those that were upgraded." * (
            position.play.stage == "earnings"
        )
    if position.round == "SR":
        return "It acts after each of your turns. The round ends when you both pass."
    if "MR" in position.round or not position.company:
        return ""
    tiles = " Tap a hex to enter your tile or hub." * bool(position.map)
    if position.play.ledger:
        order = _operating_order(position)
        return f"Still to operate: {', then '.join(order)}.{tiles}" if order else tiles
    return f"Companies operate in falling price order.{tiles}"


def _next_card(position: Position) -> Child:
    bot, left = position.conglomerate, cards_left(position)
    deck = (bot.card,) if bot.card else bot.deck
    if position.play.stage != "round":
        return None
    words = f"Next card, {deck[0]}" if deck else "The next card" if left else "The deck is empty"
    if not position.map:
        return note(words, ".") if deck or not left else None
    return button(open_sheet("preview", str(deck[0]) if deck else None), f"{words}: what would it do?")


def _last_move(seat: Seat[Position]) -> tuple[Child, Child]:
    """What to do, which goes above the map, and the reasons, which go below it."""
    last, position = seat.last, seat.position
    if seat.pending:
        steps = seat.pending.steps
        # With no map the player lays its track, so needs to know the card. Money waits until the end.
        cards = [step for step in steps if rules.ACTION_CARD in step.rules or rules.IMPOSSIBLE in step.rules]
        return [note(step.text, " ", step.why) for step in cards], None
    if not last or not last.steps:
        return None, None
    marks, bot = last.marks, last.position.conglomerate
    totals = [f"Its card: {marks['card']}."] if "card" in marks else []
    totals += [f"It earns {marks['earnings']} and its price is {bot.price}."] if "earnings" in marks else []
    lead = [
        note(" ".join(totals)) if totals else None,
        move_picture(last.position, marks),
        answer.to_do(last.steps),
    ]
    reasons = answer.reasons(last.steps, shown=_is_counted(seat))
    if last.position == position or position.play.stage == "earnings":
        doubt = marks.get("spends") and not position.play.ledger and last.position == position
        lead += [button(open_sheet("cannot pay"), "It can't pay", kind="quiet") if doubt else None]
        return ([lead, reasons], None) if _is_counted(seat) else (lead, reasons)
    # The table has moved on, but its turn may still be wanted.
    recount = button(open_sheet("recount"), "Count its earnings again") if "counted with" in marks else None
    folded = tag("div", lead, reasons, recount, cls="ec-group")
    return tag("details", tag("summary", "Its last move"), folded, cls="ec-why"), None


def screen(seat: Seat[Position]) -> Screen:
    position, stage = seat.position, seat.position.play.stage
    if stage == "start":
        return start_screen(seat)
    if stage == "map":
        return map_screen(seat)
    if stage == "network":
        return _network_screen(position)
    to_do, reasons = _last_move(seat)
    marks = seat.last.marks if seat.last and seat.last.position == position and not seat.pending else {}
    ground = (
        live_map(position, marks, lambda at: open_sheet("your hex", hex_name(at))) if position.map else None
    )
    if not position.map and stage == "earnings":
        ground = tag("div", city_list(position))
    hint, cash = _hint(position), position.you.cash
    body = [
        figures.powers_in_view(position),
        # Always there, so that the page can tell that the map below it is the same one.
        tag("div", to_do, cls="ec-lead"),
        ground,
        [
            note(fault, warning=True)
            for at, cell in position.map
            if cell.tile
            for fault in faults(position, at)
        ],
        note(hint) if hint and not seat.pending and not _is_counted(seat) else None,
        reasons,
        figures.at_a_glance(position, position, money=position.play.ledger),
        None if seat.pending else _next_card(position),
        group(
            "Your companies" if cash is None else f"Your companies, and {cash} in cash",
            companies.company_cards(position, addable=False),
        )
        if position.company
        else None,
        tag("details", tag("summary", "Its cities"), city_list(position), cls="ec-why")
        if not position.map and stage != "earnings"
        else None,
    ]
    return Screen(status(position), body, _actions(seat))
