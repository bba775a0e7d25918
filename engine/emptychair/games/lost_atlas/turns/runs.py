"""The best run of one of your companies, and what we tell of it."""

from functools import lru_cache
from typing import TYPE_CHECKING

from emptychair.core.errors import IllegalError
from emptychair.core.messages import Message, Saying, message
from emptychair.core.patience import HURRY
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.box.modifiers import Powers
from emptychair.games.lost_atlas.box.numbers import ENDLESS, INFINITE, MAX_TRAINS, SUBURB_BONUS, TRAIN_PRICES
from emptychair.games.lost_atlas.state.board import Board
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.fleets import best_known, is_rusted
from emptychair.games.lost_atlas.state.network import network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.tokens import with_home_hubs
from emptychair.games.lost_atlas.turns.trains import train_option

if TYPE_CHECKING:
    from emptychair.games.lost_atlas.search.routes import Route, Run, RunSearch

SLICE = 30_000
"""Steps of the search between two replies to a page: some tens of milliseconds in a browser."""
MOST_STEPS = 15_000_000
"""Where the search stops, proved or not."""

_REWARDS = {"Rock Formation": "rock_formation_for_you", "Canyon": "canyon_for_you"}

Revenues = tuple[tuple[tuple[Hex, int], int | None], ...]


def running_trains(company: Company) -> tuple[int, ...]:
    return (*(company.trains or ()), *[2] * bool(company.powers.owns_two_train))


def _revenues(position: Position, company: Company) -> Revenues:
    """Give what each stop earns for a company. We do not know what a Landmark does, so it is no stop."""
    board, bonus = position.map, SUBURB_BONUS * bool(company.powers.suburbs)
    return tuple(
        ((at, stop), None if board[at].name else position.revenue(board[at], stop) + bonus * board[at].suburb)
        for at in board.stops
        if at in board.tracks
        for stop in range(len(board.tracks[at].stops))
    )


@lru_cache(maxsize=4)
def _search(
    board: Board, name: str, trains: tuple[int, ...], revenues: Revenues, powers: Powers
) -> "RunSearch":
    # Imported here, as most turns run no routes.
    from emptychair.games.lost_atlas.search.routes import RunSearch

    earns, stops = dict(revenues), [None if train == INFINITE else train for train in trains]
    express, overnight = bool(powers.extra_stop), bool(powers.passes_full_cities)
    return RunSearch(board, name, stops, lambda *stop: earns[stop], express=express, overnight=overnight)


def best_run(position: Position, name: str) -> "Run":
    """Find the routes that earn most together. A page gets the best after one more slice of search."""
    position = with_home_hubs(position)
    company, hurry = position.find_company(name), HURRY.get()
    search = _search(
        position.map, name, running_trains(company), _revenues(position, company), company.powers
    )
    if hurry is None:
        return search.advance(MOST_STEPS - search.steps)
    if search not in hurry.sliced:
        hurry.sliced.append(search)
        search.advance(min(SLICE, MOST_STEPS - search.steps))
    hurry.is_unfinished |= not search.run.proved and search.steps < MOST_STEPS
    return search.run


def unknowns(position: Position, name: str) -> list[Message]:
    """List what could change a company's run in a way that we do not know."""
    company, board = position.find_company(name), position.map
    reached = network_of(with_home_hubs(position), name).hexes() & board.cells.keys()
    found = [message("landmark", landmark=it) for it in sorted({board[at].name for at in reached} - {""})]
    by_ability = (minor for minor in company.abilities if minor in ("Circus", "Coupling"))
    return [
        *found,
        *(message("ability_of", minor=it) for it in by_ability),
        *[message("pullman_car")] * company.pullman,
    ]


def _note_route(turn: Turn, position: Position, company: Company, index: int, route: "Route") -> None:
    train, powers = running_trains(company)[index], company.powers
    if not route.calls:
        turn.note(message("no_route", train=train), "nothing_left_to_earn", rules.ROUTES)
        return
    stops, skipped = (
        [call.at for call in route.calls],
        [at for at, _ in route.skipped if position.map[at].is_city],
    )
    abilities = [
        "express_stop" if len(stops) > train else None,
        message("overnight_passes", at=skipped) if skipped else None,
        "suburbs_add" if powers.suburbs and any(position.map[at].suburb for at in stops) else None,
    ]
    what = message(
        "local_route" if route.is_local else "route",
        train=train,
        line=index,
        revenue=route.revenue,
        counted=[call.revenue for call in route.calls],
        counted_at=stops,
        route_at=[crossing.at for crossing in route.crossings] or stops,
    )
    turn.do(what, ["route_stops", abilities], rules.ROUTES, rules.ROUTE_ABILITIES if any(abilities) else None)


def _rulings(position: Position, company: Company) -> list[Rule]:
    """List our readings of open points that this company's run rests on."""
    board = with_home_hubs(position).map
    tracks = [board.tracks.get(at) for at in board.hubs_of(company.name)]
    bears = {
        rules.YOUR_TWO_TRAIN: company.powers.owns_two_train,
        rules.UNTILED_HOME: None in tracks,
        rules.PORT_HUB: any(track and track.on == "port" for track in tracks),
    }
    return [rule for rule, applies in bears.items() if applies]


def tell_run(turn: Turn, position: Position, name: str) -> "Run":
    """Give a company's best run as steps: the total, each train's route, and what we do not know."""
    company, run = position.find_company(name), best_run(position, name)
    hurry = HURRY.get()
    proof = (
        "run_is_proved"
        if run.proved
        else "still_searching"
        if hurry and hurry.is_unfinished
        else "search_gave_up"
    )
    what = message(
        "best_run" if run.proved else "best_so_far",
        company=name,
        total=run.revenue,
        shares=company.all_shares,
    )
    turn.do(
        what,
        [proof if run.routes else "has_no_train", company.powers.owns_two_train and "with_own_two_train"],
        rules.ROUTES,
        *_rulings(position, company),
    )
    for index, route in enumerate(run.routes):
        _note_route(turn, position, company, index, route)
    if run.routes and (unknown := unknowns(position, name)):
        rewards = [_REWARDS[name] for it in unknown if (name := it.get("landmark")) in _REWARDS]
        what = message("may_earn_otherwise", unknown=unknown, rewards=list(map(message, rewards)) or None)
        turn.do(what, "left_out_of_run", rules.UNKNOWN_EARNINGS)
    return run


def ask_trains(
    turn: Turn, position: Position, topic: str, first: Saying, more: Saying, *, rusted_too: bool = False
) -> tuple[int, ...]:
    """Ask for some trains one by one, among those that can be in play."""
    best, trains = best_known(position) if position.is_live_game else ENDLESS, list[int]()
    kinds = [*(it for it in TRAIN_PRICES if it <= best), *[INFINITE] * (best == ENDLESS)]
    if position.is_live_game and not rusted_too:
        kinds = [it for it in kinds if not is_rusted(position, it)]

    def option(train: int | None) -> Option:
        return train_option(train) if train else Option("done", message("no_more" if trains else "has_none"))

    while len(trains) < MAX_TRAINS and (
        train := turn.ask(
            f"{topic} {len(trains) + 1}", more if trains else first, None, [*kinds, None], option
        )
    ):
        trains.append(train)
    return tuple(sorted(trains))


def with_known_trains(turn: Turn, position: Position, name: str) -> Position:
    if position.find_company(name).trains is not None:
        return position
    first, more = message("ask_first_train", company=name), message("ask_another_train", company=name)
    lasts = bool(position.find_company(name).powers.last_run)
    return position.with_company(
        name, trains=ask_trains(turn, position, f"{name} train", first, more, rusted_too=lasts)
    )


def routes(turn: Turn, position: Position) -> Position:
    """Work out the best run of the example's operating company."""
    if not position.map or not position.company:
        raise IllegalError(
            "a best run needs a map, and a company of yours.", ("company",) if position.map else ("map",)
        )
    name = position.operating or turn.ask(
        "operating", "ask_operating", None, [it.name for it in position.company]
    )
    position = with_known_trains(turn, position, name)
    run = tell_run(turn, position, name)
    turn.report.update(revenue=run.revenue, **({} if run.proved else {"proved": False}))
    return position
