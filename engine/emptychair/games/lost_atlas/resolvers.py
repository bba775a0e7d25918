"""What an example can ask to resolve, and the outcome keys that it gets back."""

from emptychair.core.game import Resolver
from emptychair.core.turn import Procedure, Turn
from emptychair.games.lost_atlas import rounds
from emptychair.games.lost_atlas.changes import changes
from emptychair.games.lost_atlas.earnings import earn
from emptychair.games.lost_atlas.exits import with_exits_that_matter
from emptychair.games.lost_atlas.fortunes import score
from emptychair.games.lost_atlas.hexes import hex_name
from emptychair.games.lost_atlas.joining import lacks_home
from emptychair.games.lost_atlas.merger import merger_round
from emptychair.games.lost_atlas.money import with_counted_treasury
from emptychair.games.lost_atlas.on_map import with_home_hubs
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.setup import set_up
from emptychair.games.lost_atlas.stock import stock_turn, your_limits


def reported(procedure: Procedure[Position], *, homes_settled: bool = True) -> Procedure[Position]:
    """The procedure as an example runs it. Before setup, no home has its hub yet."""

    def resolve(turn: Turn, position: Position) -> Position:
        position = with_counted_treasury(turn, with_home_hubs(position) if homes_settled else position)
        return report(turn, with_exits_that_matter(turn, position, report))

    def report(turn: Turn, before: Position) -> Position:
        after = procedure(turn, before)
        change, bot = changes(before, after), after.conglomerate
        turn.report = {
            "tiles": {at: str(tile) for at, tile in change.tiles.items()},
            "hubs": change.hubs,
            "suburbs": change.suburbs,
            "overlays": change.overlays,
            "bought": (),
            "sold": (),
            "absorbed": (),
            "treasury": bot.treasury,
            "price": bot.price,
            **({"train": bot.train} if bot.train else {}),
            "phase": after.phase,
        } | turn.report
        turn.marks["changed"] = [hex_name(at) for at in change.hexes]
        return after

    return resolve


def _stock_round(turn: Turn, position: Position) -> Position:
    position = stock_turn(turn, position._replace(round="SR"))
    your_limits(turn, position)
    return position


def _has_its_homes(position: Position) -> bool:
    return not (position.map and any(lacks_home(position, it) for it in position.conglomerate.minors))


RESOLVERS: dict[str, Resolver[Position]] = {
    "setup": Resolver("Setup", reported(set_up, homes_settled=False), _has_its_homes),
    "stock-round": Resolver("Stock Round", reported(_stock_round)),
    "operating-round": Resolver("Operating Round", reported(rounds.operating_round), rounds.is_operating),
    "before-earnings": Resolver(
        "Operating Round, before earnings", reported(rounds.before_earnings), rounds.is_operating
    ),
    "train": Resolver("Buying a train", reported(rounds.train)),
    "action": Resolver("Action", reported(rounds.action)),
    "earnings": Resolver("Earnings", reported(earn)),
    "merger-round": Resolver("Merger Round", reported(merger_round)),
    "event": Resolver("Event", reported(rounds.event), lambda at: at.landmarks or bool(at.event)),
    "score": Resolver("Final fortunes", reported(score)),
}
