"""What an example can ask to resolve, and the outcome keys that it gets back."""

from collections.abc import Callable
from functools import wraps

from emptychair.core.game import Resolver
from emptychair.core.turn import Procedure, Turn
from emptychair.games.lost_atlas import rounds
from emptychair.games.lost_atlas.changes import changes
from emptychair.games.lost_atlas.earnings import earn
from emptychair.games.lost_atlas.fortunes import score
from emptychair.games.lost_atlas.hexes import hex_name
from emptychair.games.lost_atlas.merger import merger_round
from emptychair.games.lost_atlas.money import with_counted_treasury
from emptychair.games.lost_atlas.on_map import with_home_hubs
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.setup import set_up
from emptychair.games.lost_atlas.stock import stock_turn, your_limits
from emptychair.games.lost_atlas.stops import with_known_exits


def reported(
    procedure: Procedure[Position], prepare: Callable[[Turn, Position], Position]
) -> Procedure[Position]:
    @wraps(procedure)
    def resolve(turn: Turn, position: Position) -> Position:
        before = prepare(turn, with_counted_treasury(turn, position))
        after = procedure(turn, before)
        change, bot = changes(before, after), after.conglomerate
        turn.report = {
            "tiles": {at: str(tile) for at, tile in change.tiles.items()},
            "hubs": change.hubs,
            "suburbs": change.suburbs,
            "overlays": change.overlays,
            "bought": (),
            "sold": (),
            "absorbed": change.absorbed,
            "treasury": bot.treasury,
            "price": bot.price,
            **({"train": bot.train} if bot.train else {}),
            "phase": after.phase,
        } | turn.report
        turn.marks["changed"] = [hex_name(at) for at in change.hexes]
        return after

    return resolve


def _as_it_is(_: Turn, position: Position) -> Position:
    return position


def _to_set_up(turn: Turn, position: Position) -> Position:
    return with_known_exits(turn, position, building=True)


def _to_build(turn: Turn, position: Position) -> Position:
    return with_known_exits(turn, with_home_hubs(position), building=True)


def _to_trace(turn: Turn, position: Position) -> Position:
    return with_known_exits(turn, with_home_hubs(position), building=False)


def _stock_round(turn: Turn, position: Position) -> Position:
    position = stock_turn(turn, position._replace(round="SR"))
    your_limits(turn, position)
    return position


RESOLVERS: dict[str, Resolver[Position]] = {
    "setup": Resolver("Setup", reported(set_up, _to_set_up)),
    "stock-round": Resolver("Stock Round", reported(_stock_round, _as_it_is)),
    "operating-round": Resolver("Operating Round", reported(rounds.operating_round, _to_build)),
    "before-earnings": Resolver(
        "Operating Round, before earnings", reported(rounds.before_earnings, _to_build)
    ),
    "train": Resolver("Buying a train", reported(rounds.train, _as_it_is)),
    "action": Resolver("Action", reported(rounds.action, _to_build)),
    "earnings": Resolver("Earnings", reported(earn, _to_trace)),
    "merger-round": Resolver("Merger Round", reported(merger_round, _to_trace)),
    "event": Resolver("Event", reported(rounds.event, _as_it_is), lambda at: at.landmarks or bool(at.event)),
    "score": Resolver("Final fortunes", reported(score, _as_it_is)),
}
