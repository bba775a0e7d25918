"""The screen of a game under way."""

from emptychair.core.game import Screen, Seat
from emptychair.core.markup import Child, tag
from emptychair.core.views import answer
from emptychair.core.views.controls import button, group, move, note, open_sheet, row
from emptychair.core.words import listed
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.action import cards_left
from emptychair.games.lost_atlas.at_table import joining_words
from emptychair.games.lost_atlas.board import CONGLOMERATE
from emptychair.games.lost_atlas.hexes import hex_name
from emptychair.games.lost_atlas.modifiers import EVENTS
from emptychair.games.lost_atlas.play.flow import has_acted, next_round, round_name, status
from emptychair.games.lost_atlas.play.map_screen import map_screen, start_screen
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.rounds import LAST_CYCLE
from emptychair.games.lost_atlas.views import companies, figures
from emptychair.games.lost_atlas.views.cities import city_list
from emptychair.games.lost_atlas.views.hex_sheet import faults
from emptychair.games.lost_atlas.views.map import live_map, move_picture


def _network_screen(position: Position) -> Screen:
    body = [
        tag(
            "p",
            tag("b", f"It is {listed(position.conglomerate.minors)}. "),
            joining_words(position),
            " ",
            answer.citation(rules.JOINING_TRACK),
        ),
        note("Then add any other city that the track reaches."),
        city_list(position),
    ]
    mountains = [
        button(move("joined", it), f"{it} mountain{'s' * (it > 1)}" if it == 1 else str(it), kind="wide")
        for it in range(1, 6)
    ]
    return Screen(
        status(position),
        body,
        [row(mountains), button(move("joined", 0), "Joined, over no mountain", kind="main")],
    )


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
    bot = position.conglomerate
    markers = [
        (CONGLOMERATE, bot.price, bot.arrived),
        *((it.name, it.price, it.arrived) for it in position.company),
    ]
    waiting = [marker for marker in markers if not has_acted(position, marker[0])]
    return [name for name, _, _ in sorted(waiting, key=lambda marker: (-(marker[1] or 0), marker[2] or 0))]


def _round_actions(position: Position) -> Child:
    if position.round == "SR":
        deals = (
            button(open_sheet("launch", False), "Launch", kind="wide"),
            button(open_sheet("trade"), "Buy or sell", kind="wide"),
        )
        return row(deals), button(move("go_on", "SR"), "Pass", kind="main")
    main = (
        _onward(position)
        if has_acted(position)
        else button(move("its_turn"), "The Conglomerate's turn", kind="main")
    )
    if "MR" in position.round:
        minors = sum(company.all_shares == 5 for company in position.company)
        return button(open_sheet("merge"), "Merge two of your Minors") if minors > 1 else None, main
    top = position.train_stack[0] if position.train_stack else None
    payers = (
        [name for name in _operating_order(position) if name != CONGLOMERATE] if position.play.ledger else []
    )
    yours = (
        *(button(move("pay_dividend", name), f"{name} pays", kind="wide") for name in payers),
        button(move("buy_train", top), f"I bought a {top}-train", kind="wide")
        if top and position.company
        else None,
    )
    return row(yours) if any(yours) else None, main


def _actions(seat: Seat[Position]) -> Child:
    position, stage = seat.position, seat.position.play.stage
    if stage == "event":
        events = row(button(move("reveal_event", event), event, kind="wide") for event in EVENTS)
        return group("This cycle's event", events), button(
            move("reveal_event", ""), "None of these", kind="main"
        )
    if stage == "earnings":
        return button(move("its_earnings"), "Count its earnings", kind="main")
    if stage == "over":
        counted = seat.last and "result" in seat.last.marks and seat.last.position == position
        return (
            button(("new",), "New game", kind="main")
            if counted
            else button(move("count_fortunes"), "Count the fortunes", kind="main")
        )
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
        return f"Still to operate: {listed(order, 'then')}.{tiles}" if order else tiles
    return f"Companies operate in falling price order.{tiles}"


def _next_card(position: Position) -> Child:
    deck, left = position.conglomerate.deck, cards_left(position)
    if position.play.stage != "round":
        return None
    words = f"Next card: {deck[0]}" if deck else f"{len(left)} cards left" if left else "The deck is empty"
    if not position.map:
        return note(words, ".")
    return button(open_sheet("preview", str(deck[0]) if deck else None), f"{words}. What would it do?")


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
    doubt = "its turn" in last.marks and not position.play.ledger and last.position == position
    lead = [
        note(f"Its card: {last.marks['card']}.") if "card" in last.marks else None,
        move_picture(position, last.marks),
        answer.to_do(last.steps),
    ]
    cannot_pay = button(open_sheet("cannot pay"), "It can't pay") if doubt else None
    return lead, [answer.reasons(last.steps, shown=False), cannot_pay]


def screen(seat: Seat[Position]) -> Screen:
    position, stage = seat.position, seat.position.play.stage
    if stage == "start":
        return start_screen(position)
    if stage == "map":
        return map_screen(seat)
    if stage == "network":
        return _network_screen(position)
    to_do, reasons = _last_move(seat)
    marks = seat.last.marks if seat.last and not seat.pending else {}
    ground = (
        live_map(position, marks, lambda at: open_sheet("your hex", hex_name(at))) if position.map else None
    )
    if not position.map and stage == "earnings":
        ground = tag("div", city_list(position))
    hint, cash = _hint(position), position.you.cash
    body = [
        figures.powers_in_view(position),
        to_do,
        ground,
        [
            note(fault, warning=True)
            for at, cell in position.map
            if cell.tile
            for fault in faults(position, at)
        ],
        note(hint) if hint and not seat.pending else None,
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
