"""What a game's stages and moves are called, on the screen and in the log."""

from emptychair.core.game import Move
from emptychair.core.turn import Result
from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas.box.hexes import parse_hex
from emptychair.games.lost_atlas.box.numbers import ENDLESS, Round
from emptychair.games.lost_atlas.game.flow import to_act
from emptychair.games.lost_atlas.state.money import price_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.views.words.places import where

_ROUNDS = {Round.STOCK: "Stock Round", Round.MERGER: "Merger Round", Round.EXTRA_MERGER: "Extra Merger Round"}
_STAGES = {
    Stage.START: "A new game",
    Stage.MAP: "The map",
    Stage.NETWORK: "Its starting network",
    Stage.OVER: "Final fortunes",
}
_OF_A_COMPANY = {
    "move_share": "its shares",
    "pay_for_tile": "a tile",
    "pay_for_hub": "a hub",
    "pay_out": "its run",
    "pay_dividend": "its run",
    "purchase": "a train",
    "trade_in": "a train",
    "buy_from": "a train",
    "force_purchase": "a train that it must have",
    "end_turn": "its turn is over",
}
_PLAIN = {
    "catch_up": "Your companies' money and trains are entered",
    "deal_map": "We dealt a map",
    "linked_map": "A map from a link",
    "own_map": "Your own map",
    "reveal_minor": "Setup",
    "joined": "Setup",
    "no_map": "No map: its two Minors",
    "drop_map": "The map was put away",
    "count_fortunes": "Final fortunes",
}


def round_name(which: Round) -> str:
    return _ROUNDS.get(which) or f"Operating Round {(Round.OR1, Round.OR2, Round.OR3).index(which) + 1}"


def status(position: Position) -> str:
    stage = position.progress.stage
    return (
        _STAGES.get(stage)
        or f"Cycle {position.cycle} · {'Event' if stage is Stage.EVENT else round_name(position.round)}"
    )


def summary(position: Position) -> str:
    """Tell a saved game from the others."""
    yours = listed(company.name for company in position.company)
    sides = " + ".join(position.conglomerate.minors[:2]) + (f" against your {yours}" if yours else "")
    return " · ".join(filter(None, [sides, status(position), "no map" * bool(sides and not position.map)]))


def _of_setup(before: Position, move: Move) -> str:
    match move:
        case ("saved_map", name, _):
            return f"Saved map: {name}"
        case ("place_piece", number, name, _):
            return f"Piece {number} placed on {name}"
        case ("lift_piece", name):
            return f"The piece on {name} taken off"
        case ("paint_hex", name, paint):
            return f"Erased {name}" if paint == "off" else f"Painted {name}: {paint}"
        case ("use_real_cards", real):
            return "You turn the real cards" if real else "We shuffle the cards"
        case ("use_ledger", on):
            return "We keep the money" if on else "You keep the money"
    return _PLAIN.get(move[0]) or status(before)


def move_label(before: Position, move: Move, result: Result[Position]) -> str:
    after = result.position
    match move:
        case ("its_turn", *_):
            return f"{status(before)}: the Conglomerate"
        case ("its_earnings",):
            return f"{status(before)}: its earnings"
        case ("go_on", _) if before.progress.selling:
            return f"{status(before)}: you ended your turn"
        case ("go_on", _):
            return f"{status(before)}: {'you passed' if status(after) == status(before) else 'ended'}"
        case ("reveal_event", event):
            return f"{status(before)}: {event or 'none that affects it'}"
        case ("launch", minor, _):
            return f"You launched {minor} at {price_of(after, minor)}"
        case ("trade", company, shares, _):
            return f"You {'bought' if shares > 0 else 'sold'} {counted(abs(shares), 'share')} of {company}"
        case ("merge", first, second):
            return f"You merged {first} and {second}"
        case ("lay_tile", name, _):
            return f"Your tile on {where(before, parse_hex(name))}"
        case ("place_hub", name, _, company):
            return f"{company} placed a hub on {where(before, parse_hex(name))}"
        case ("buy_train", train):
            left = (after.train_stack or ()).count(train)
            return f"You bought a {train}-train" + (f", which leaves {left}" if train != ENDLESS else "")
        case ("place_suburb", name):
            return f"Your suburb on {where(before, parse_hex(name))}"
        case ("discard", company, _):
            return f"{company}: over the train limit"
    if move[0] in _OF_A_COMPANY:
        return f"{to_act(before)}: {_OF_A_COMPANY[move[0]]}"
    return _of_setup(before, move)
