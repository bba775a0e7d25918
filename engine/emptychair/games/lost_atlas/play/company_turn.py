"""The part of the screen that walks one of your companies through its turn."""

from emptychair.core.game import Move
from emptychair.core.markup import Child, tag
from emptychair.core.turn import Turn, run
from emptychair.core.views import answer
from emptychair.core.views.controls import button, move, note, row
from emptychair.core.wording import WordedResult, in_words
from emptychair.core.words import listed, sentence
from emptychair.games.lost_atlas.box.numbers import TRADE_IN_PRICE
from emptychair.games.lost_atlas.game.moves import has_legal_move, legal_moves
from emptychair.games.lost_atlas.game.your_company import company_that_may, operating_company, turn_of
from emptychair.games.lost_atlas.game.your_trains import would_bankrupt
from emptychair.games.lost_atlas.state.fleets import face_value
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Part
from emptychair.games.lost_atlas.turns.runs import running_trains, tell_run, unknowns
from emptychair.games.lost_atlas.views.wording import WORDING
from emptychair.games.lost_atlas.views.words.places import possessive, train_name

_PAYING = {"pay": "Pay out {}", "half": "Pay half of {}", "withhold": "Withhold"}
_DOUBTS = ("best_so_far", "may_earn_otherwise")
_SOURCES = {"stack": "", "pool": " from the pool"}


def run_of(position: Position, name: str) -> WordedResult[Position]:
    """Work out a company's best run, in words."""

    def tell(turn: Turn, position: Position) -> Position:
        tell_run(turn, position, name)
        return position

    return in_words(WORDING, position, run(tell, position, {}))


def run_on_show(position: Position) -> WordedResult[Position] | None:
    """Give the operating company's best run, while it has yet to run."""
    company = company_that_may(position, Part.RUN)
    return run_of(position, company.name) if company and position.map and running_trains(company) else None


def _words(position: Position, legal: Move) -> str:
    """Say what a move of the operating company's does."""
    company = operating_company(position)
    is_leadoff = company and turn_of(position, company).part is Part.LEADOFF
    match legal:
        case ("purchase", train, source):
            verb = "Leadoff" if is_leadoff else "Buy"
            return f"{verb} {train_name(train)}{_SOURCES[source]}, {face_value(train)}"
        case ("force_purchase", train, _) if would_bankrupt(position, train):
            return "Go bankrupt"
        case ("force_purchase", train, source):
            return f"Help it buy the {train_name(train)}{_SOURCES[source]}, {face_value(train)}"
        case ("trade_in", train):
            return f"∞-train, {TRADE_IN_PRICE} and its {train_name(train)}"
        case ("buy_from", train, seller):
            return f"Buy {possessive(seller)} {train_name(train)}"
        case ("discard", name, train):
            return f"{name} gives up its {train_name(train)}"
        case ("move_share", way):
            return sentence(way)
        case ("pay_for_tile", on_mountain):
            return "Tile on a mountain" if on_mountain else "Yellow tile"
        case ("pay_out", way, revenue):
            return _PAYING[way].format(revenue) if revenue else "Run nothing"
        case ("pay_dividend", name):
            return (
                "Other total"
                if position.map or legal_moves(position, "pay_out")
                else f"Enter {possessive(name)} revenue"
            )
    return {"pay_for_hub": "Place a hub", "end_turn": "End its turn"}[legal[0]]


def _total_is_sure(position: Position) -> bool:
    """Whether we know all that the operating company earns, so that another total is seldom wanted."""
    company = operating_company(position)
    if not (company and has_legal_move(position, "pay_out")):
        return False
    return not (unknowns(position, company.name) if position.map else company.pullman)


def company_actions(position: Position) -> Child:
    """Draw a button for each legal move of a company's that is not made on the map. The likeliest is main."""
    kinds = ("move_share", "pay_for_tile", "pay_for_hub", "purchase", "trade_in", "buy_from")
    closing = ("discard", "pay_out", "pay_dividend", "force_purchase", "end_turn")
    moves = [it for kind in (*kinds, *closing) for it in legal_moves(position, kind)]
    moves = [it for it in moves if it[0] != "pay_dividend" or not _total_is_sure(position)]
    company = operating_company(position)
    # A company with no train wants one before anything else.
    order = ("purchase", *closing) if company and not running_trains(company) else closing
    likeliest = (it for kind in order for it in moves if it[0] == kind)
    main = next(likeliest, None)
    if main and main[0] == "force_purchase" and would_bankrupt(position, main[1]):
        # Another company's train would save the game.
        main = next((it for it in moves if it[0] == "buy_from"), main)
    others = [button(move(*it), _words(position, it), kind="wide") for it in moves if it != main]
    if company and company.revenue and running_trains(company) and not position.map:
        same = legal_moves(position, "pay_out", "pay", company.revenue)
        others += [button(move(*it), f"{_words(position, it)} again", kind="wide") for it in same]
    return [
        row(others) if others else None,
        main and button(move(*main), _words(position, main), kind="main"),
    ]


def _map_hint(position: Position) -> str:
    open_now = {"lay_tile": "lay a tile", "place_hub": "place a hub", "place_suburb": "place a suburb"}
    todo = [words for kind, words in open_now.items() if has_legal_move(position, kind)]
    return f" Tap a hex to {listed(todo, 'or')}." if todo else ""


def company_panel(position: Position, run: WordedResult[Position] | None) -> Child:
    """Say whose turn it is, what it has, and any doubt of the total that is on the main button."""
    company = operating_company(position)
    if company is None or company.trains is None or company.treasury is None:
        return None
    trains = listed(map(train_name, company.trains)) or "no train"
    has = f"Treasury {company.treasury}, price {company.price}, {trains}.{_map_hint(position)}"
    return tag(
        "div",
        tag("p", tag("b", f"{possessive(company.name)} turn. "), has),
        [note(step.text, warning=True) for step in run.steps if step.kind in _DOUBTS] if run else None,
        cls="ec-group",
    )


def route_list(position: Position, run: WordedResult[Position] | None) -> Child:
    """Give each train's sum, which is also the key to the lines on the map, and a way to differ."""
    own = legal_moves(position, "pay_dividend") if _total_is_sure(position) else []
    return [
        run and answer.to_do([step for step in run.steps if step.kind != "may_earn_otherwise"]),
        run and answer.reasons(run.steps, shown=False, summary="Each route's stops"),
        [button(move(*it), _words(position, it)) for it in own],
    ]
