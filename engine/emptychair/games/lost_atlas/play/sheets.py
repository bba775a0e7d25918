"""The sheets of a game under way."""

from functools import partial

from emptychair.core.game import Panel, Scene, Sheet
from emptychair.core.markup import Child
from emptychair.core.views import answer
from emptychair.core.views.controls import (
    Tap,
    again,
    button,
    edit,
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
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import STEP, Hex, hex_name, parse_hex
from emptychair.games.lost_atlas.box.numbers import LOWEST_BID
from emptychair.games.lost_atlas.box.tiles import Tile, find_tile
from emptychair.games.lost_atlas.game.moves import MOVES, legal_moves
from emptychair.games.lost_atlas.game.your_stock import keeps_to_columns
from emptychair.games.lost_atlas.play import map_sheets
from emptychair.games.lost_atlas.play.player_box import GameState
from emptychair.games.lost_atlas.play.what_if import (
    can_count_again,
    look_sheet,
    preview_sheet,
    recount_sheet,
    run_sheet,
)
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.views import figures
from emptychair.games.lost_atlas.views.example import shared_sheet
from emptychair.games.lost_atlas.views.figures_sheet import figures_sheet
from emptychair.games.lost_atlas.views.hex_sheet import hex_sheet, tile_choices
from emptychair.games.lost_atlas.views.why_not import reason
from emptychair.games.lost_atlas.views.words.places import where


def _your_tiles(position: Position, at: Hex) -> list[Tile]:
    lays = legal_moves(position, "lay_tile", hex_name(at))
    return [find_tile(text, position.map[at].symbol) for _, _, text in lays]


def _your_hex(state: GameState, at: Hex, *, looking: bool) -> Sheet | None:
    position, name = state.position, hex_name(at)
    if at not in position.map.cells:
        return None
    if not MOVES["lay_tile"].is_open(position):
        return hex_sheet(position, at, state.last)
    tiles = _your_tiles(position, at)
    hubs = [
        button(move(*it), f"{it[3]} hub{', far stop' * it[2]}", kind="wide")
        for it in legal_moves(position, "place_hub", name)
    ]
    hubs += [button(move(*it), "Suburb", kind="wide") for it in legal_moves(position, "place_suburb", name)]

    def tap(spot: Hex, tile: str) -> Tap:
        return (
            open_sheet("look", hex_name(spot), tile, None)
            if looking
            else move("lay_tile", hex_name(spot), tile)
        )

    # A hex is smaller than a fingertip, so a tap that finds nothing to lay offers the hexes beside it.
    near = [] if tiles else [at + step for step in STEP if at + step in position.map.cells]
    choices = [(at, tiles), *((it, _your_tiles(position, it)) for it in near)]
    body = [
        reason(position, at, state.last) if state.last else None,
        None if tiles else note("You can lay no tile here now."),
        switch("Look before I lay", open_sheet("your hex", name, not looking), on=looking)
        if any(it for _, it in choices)
        else None,
        [
            group(
                "Your tile" if spot == at else f"Your tile on {where(position, spot)}",
                tile_choices(position, spot, offered, partial(tap, spot)),
            )
            for spot, offered in choices
            if offered
        ],
        row(hubs) if hubs else None,
        button(open_sheet("hex", name), "Any tile, or correct this hex"),
    ]
    return Sheet(sentence(where(position, at)), body)


def _launch(position: Position, direct: bool) -> Sheet:
    launches = legal_moves(position, "launch")
    if not launches:
        why = f"A bid is at least {LOWEST_BID}, and the Minor must be unlaunched and have a home."
        return Sheet("You can launch nothing now", note(why))
    minors = grid(button(move(*it), it[1]) for it in launches if it[2] == direct)
    major = switch("Direct-to-Major", open_sheet("launch", not direct), on=direct)
    is_ordered = keeps_to_columns(position) and any(it[1:] for it in position.columns)
    other_columns = button(edit("open_columns"), "My columns differ", kind="quiet") if is_ordered else None
    won = note("An auction that you start is yours at your opening bid. ", answer.citation(rules.YOUR_LIMITS))
    return Sheet(
        "Which do you launch?", [won, major if any(it[2] for it in launches) else None, minors, other_columns]
    )


def _trade_words(shares: int, pool: bool) -> str:
    return f"Sell {-shares}" if shares < 0 else "Buy from the pool" if pool else "Buy from the company"


def _trade(position: Position) -> Sheet:
    groups = []
    for company in (*position.company, position.find_company(CONGLOMERATE)):
        trades = [
            button(move(*it), _trade_words(*it[2:])) for it in legal_moves(position, "trade", company.name)
        ]
        title = (
            f"{company.name}{f' at {company.price}' if company.price else ''}: you hold {company.your_shares}"
        )
        groups.append(group(title, row(trades) if trades else note("You can neither buy nor sell.")))
    allowed = note("Only trades that the rules allow are offered. ", answer.citation(rules.YOUR_LIMITS))
    return Sheet("Buy or sell", [groups, allowed])


def _merge(position: Position) -> Sheet:
    return Sheet(
        "Which two merge?",
        grid(button(move(*it), " + ".join(it[1:])) for it in legal_moves(position, "merge")),
    )


def sheet(state: GameState, panel: Panel) -> Sheet | None:
    position = state.position
    match panel:
        case ("your hex", str(name), *looking):
            return _your_hex(state, parse_hex(name), looking=any(looking))
        case ("look", str(name), str(tile), str() | None as card):
            return look_sheet(position, name, tile, card)
        case ("run", str(name)):
            return run_sheet(position, name)
        case ("launch", bool(direct)):
            return _launch(position, direct)
        case ("trade",):
            return _trade(position)
        case ("merge",):
            return _merge(position)
        case ("preview", str() | None as card):
            return preview_sheet(position, card)
        case ("cannot pay",):
            form = number_form("Its treasury before this turn", again("its_turn"), figures.CASH)
            return Sheet(
                "It can't pay", [note("How much did it have before this turn? We will play it again."), form]
            )
        case ("event",):
            events = (
                button(move(*it), it[1] or "Another, or none") for it in legal_moves(position, "reveal_event")
            )
            return Sheet("Which event is it?", grid(events))
        case ("recount",) if state.last and can_count_again(state.last):
            return recount_sheet(position, state.last)
        case ("figures",):
            return figures_sheet(position, playing=True)
        case ("laying", int(index)):
            return map_sheets.laying_sheet(position, index)
        case ("turn piece", str(name)):
            return map_sheets.turn_piece_sheet(position, state.tool, parse_hex(name))
        case ("map link",) if position.map:
            return map_sheets.map_link_sheet(position)
    found = shared_sheet(Scene(position, "", None), panel)
    if (
        found
        and panel[0] == "hex"
        and position.progress.stage is Stage.MAP
        and any(parse_hex(panel[1]) in it.hexes for it in position.pieces)
    ):
        return found._replace(body=[button(move("lift_piece", panel[1]), "Take this piece off"), found.body])
    return found


def menu(state: GameState) -> Child:
    position, play = state.position, state.position.settings
    settings = grid(
        # Switching it on asks questions of its own.
        None
        if state.pending
        else switch("The page keeps the money", move("use_ledger", not play.ledger), on=bool(play.ledger)),
        switch(
            "I turn the real cards", move("use_real_cards", not play.real_cards), on=bool(play.real_cards)
        ),
        figures.settings(position),
    )
    on_map = grid(
        button(set_to(("view",), (position.settings.view + 90) % 360), "Turn the view"),
        button(open_sheet("laying", 0), "How to lay it") if position.pieces else None,
        button(open_sheet("map link"), "Link to this map"),
        button(move("drop_map"), "Go on without it")
        if legal_moves(position, "drop_map") and not state.pending
        else None,
    )
    return [
        group("This game", settings, button(open_sheet("figures"), "Correct any figure")),
        group("The map", on_map) if position.map else None,
    ]
