"""The sheets of a game under way."""

from functools import partial
from itertools import combinations, takewhile

from emptychair.core.game import Panel, Scene, Seat, Sheet
from emptychair.core.markup import Child
from emptychair.core.turn import Result, run
from emptychair.core.views import answer
from emptychair.core.views.controls import (
    again,
    button,
    grid,
    group,
    move,
    note,
    number_form,
    open_sheet,
    row,
    set_to,
    switch,
)
from emptychair.core.words import sentence
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.action import cards_left
from emptychair.games.lost_atlas.board import CONGLOMERATE
from emptychair.games.lost_atlas.hexes import STEP, Hex, hex_name, parse_hex
from emptychair.games.lost_atlas.map_edits import with_places_swapped
from emptychair.games.lost_atlas.modifiers import EVENTS
from emptychair.games.lost_atlas.network import network_of
from emptychair.games.lost_atlas.places import where
from emptychair.games.lost_atlas.play import map_sheets, yours
from emptychair.games.lost_atlas.position import Card, Position
from emptychair.games.lost_atlas.resolvers import RESOLVERS
from emptychair.games.lost_atlas.views import figures
from emptychair.games.lost_atlas.views.close_ups import move_picture
from emptychair.games.lost_atlas.views.example import shared_sheet
from emptychair.games.lost_atlas.views.figures_sheet import figures_sheet
from emptychair.games.lost_atlas.views.hex_sheet import hex_sheet, tile_choices
from emptychair.games.lost_atlas.views.why_not import reason


def _your_hex(seat: Seat[Position], at: Hex) -> Sheet | None:
    position, name = seat.position, hex_name(at)
    if at not in position.map.cells:
        return None
    if position.play.stage not in ("round", "earnings"):
        return hex_sheet(position, at, seat.last)
    tiles = yours.your_tiles(position, at)
    hubs = [
        button(move("place_hub", name, stop, company), f"{company} hub{', far stop' * stop}", kind="wide")
        for company in position.your_companies
        for stop in (0, 1)
        if position.open_slots(at, stop, company) and (at, stop) in network_of(position, company).stops
    ]
    # A hex is smaller than a fingertip, so a tap that finds nothing to lay offers the hexes beside it.
    near = [] if tiles else [at + step for step in STEP if at + step in position.map.cells]
    choices = [(at, tiles), *((it, yours.your_tiles(position, it)) for it in near)]
    body = [
        reason(position, at, seat.last) if seat.last else None,
        None if tiles else note("None of your companies can lay a tile here now."),
        [
            group(
                "Your tile" if spot == at else f"Your tile on {where(position, spot)}",
                tile_choices(position, spot, offered, partial(move, "lay_tile", hex_name(spot))),
            )
            for spot, offered in choices
            if offered
        ],
        row(hubs) if hubs else None,
        button(open_sheet("hex", name), "Any tile, or correct this hex"),
    ]
    return Sheet(sentence(where(position, at)), body)


def _launch(position: Position, direct: bool) -> Sheet:
    minors = grid(button(move("launch", minor, direct), minor) for minor in yours.launchable(position))
    may_be_direct = position.landmarks and position.phase in ("purple", "grey")
    major = switch("Direct-to-Major", open_sheet("launch", not direct), on=direct) if may_be_direct else None
    won = note("An auction that you start is yours at your opening bid. ", answer.citation(rules.YOUR_LIMITS))
    if not yours.launchable(position):
        why = f"A bid is at least {yours.LOWEST_BID}, and the Minor must be unlaunched and have a home."
        return Sheet("You can launch nothing now", note(why))
    return Sheet("Which do you launch?", [won, major, minors])


def _trade(position: Position) -> Sheet:
    groups = []
    for name in (*(company.name for company in position.company), CONGLOMERATE):
        sources = (("Buy from the company", False), ("Buy from the pool", True))
        buys = [
            button(move("trade", name, 1, pool), words)
            for words, pool in sources
            if yours.may_buy(position, name, pool=pool)
        ]
        sales = [
            button(move("trade", name, -it, True), f"Sell {it}")
            for it in range(1, yours.may_sell(position, name) + 1)
        ]
        price = position.conglomerate.price if name == CONGLOMERATE else position.find_company(name).price
        title = f"{name}{f' at {price}' if price else ''}: you hold {yours.your_holding(position, name)}"
        groups.append(
            group(title, row(buys, sales) if buys or sales else note("You can neither buy nor sell."))
        )
    return Sheet(
        "Buy or sell",
        [groups, note("Only trades that the rules allow are offered. ", answer.citation(rules.YOUR_LIMITS))],
    )


def _merge(position: Position) -> Sheet:
    minors = [company.name for company in position.company if company.all_shares == 5]
    return Sheet(
        "Which two merge?",
        grid(button(move("merge", *pair), " + ".join(pair)) for pair in combinations(minors, 2)),
    )


def _preview(position: Position, text: str | None) -> Sheet:
    cards = {str(card): card for card in filter(None, [position.conglomerate.card, *cards_left(position)])}
    if text not in cards and cards:
        return Sheet("Which card is on top?", grid(button(open_sheet("preview", it), it) for it in cards))
    ready = position._replace(choose_for_me=True).with_bot(card=cards.get(text or ""), at_least=False)
    result = run(RESOLVERS["action"].procedure, ready, {})
    if result.question:
        return Sheet(
            text or "An empty deck",
            note(f"That depends on something we have yet to ask: {result.question.text}"),
        )
    return Sheet(
        f"If it played {text or 'now'}",
        [
            note(
                "As the map and its treasury stand, before it buys a train. Any tie is settled for you here."
            ),
            answer.to_do(result.steps),
            move_picture(result.position, result.marks),
            answer.reasons(result.steps, shown=False),
        ],
    )


def _as_counted(position: Position, last: Result[Position]) -> Position:
    """Today's track, with the card and the Landmarks that its last turn counted with."""
    terms, then = last.marks["counted with"], last.position
    position = position.with_bot(card=terms["card"] and Card(*terms["card"]), used=tuple(terms["used"]))
    if position.best_train != then.best_train:
        position = position._replace(phase_=then.phase)
    board, was = position.map, terms["mirage"] and parse_hex(terms["mirage"])
    if was in board.cells and board[was].name == "Desert":
        for now in [at for at, cell in board if cell.name == "Mirage"]:
            position = with_places_swapped(position, was, now)
    return position


def _recount(position: Position, last: Result[Position]) -> Sheet:
    result = run(RESOLVERS["earnings"].procedure, _as_counted(position, last), {})
    earnings, paid = result.marks.get("earnings"), last.marks["earnings"]
    if earnings is None and result.question:
        return Sheet(
            "Its earnings", note(f"That depends on something we have yet to ask: {result.question.text}")
        )
    counting = takewhile(lambda step: not step.lead, result.steps)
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


def sheet(seat: Seat[Position], panel: Panel) -> Sheet | None:
    position = seat.position
    match panel:
        case ("your hex", str(name)):
            return _your_hex(seat, parse_hex(name))
        case ("launch", bool(direct)):
            return _launch(position, direct)
        case ("trade",):
            return _trade(position)
        case ("merge",):
            return _merge(position)
        case ("preview", str() | None as card):
            return _preview(position, card)
        case ("cannot pay",):
            form = number_form("Its treasury before this turn", again("its_turn"), figures.CASH)
            return Sheet(
                "It can't pay", [note("How much did it have before this turn? We will play it again."), form]
            )
        case ("event",):
            events = grid(button(move("reveal_event", event), event) for event in EVENTS)
            return Sheet("Which event is it?", [events, button(move("reveal_event", ""), "Another, or none")])
        case ("recount",) if seat.last and "counted with" in seat.last.marks:
            return _recount(position, seat.last)
        case ("figures",):
            return figures_sheet(position, playing=True)
        case ("laying", int(index)):
            return map_sheets.laying_sheet(position, index)
        case ("turn piece", str(name)):
            return map_sheets.turn_piece_sheet(position, parse_hex(name))
        case ("map link",) if position.map:
            return map_sheets.map_link_sheet(position)
    found = shared_sheet(Scene(position, "", None), panel)
    if (
        found
        and panel[0] == "hex"
        and position.play.stage == "map"
        and any(parse_hex(panel[1]) in it.hexes for it in position.pieces)
    ):
        return found._replace(body=[button(move("lift_piece", panel[1]), "Take this piece off"), found.body])
    return found


def menu(seat: Seat[Position]) -> Child:
    position, play = seat.position, seat.position.play
    settings = grid(
        # Switching it on asks questions of its own.
        None
        if seat.pending
        else switch("Ledger: keep the money", move("use_ledger", not play.ledger), on=play.ledger),
        switch(
            "I turn the real cards", move("use_real_cards", not play.real_cards), on=bool(play.real_cards)
        ),
        figures.settings(position),
    )
    on_map = grid(
        button(set_to(("view",), (position.view + 90) % 360), "Turn the view"),
        button(open_sheet("laying", 0), "How to lay it") if position.pieces else None,
        button(open_sheet("map link"), "Link to this map"),
        button(move("drop_map"), "Go on without it")
        if play.stage in ("round", "event") and not seat.pending
        else None,
    )
    return [
        group("This game", settings, button(open_sheet("figures"), "Correct any figure")),
        group("The map", on_map) if position.map else None,
    ]
