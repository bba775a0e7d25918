"""What an example can ask to resolve, and the outcome keys that it gets back."""

from collections.abc import Callable

from emptychair.core.frozen import FrozenMap
from emptychair.core.game import Resolver
from emptychair.core.turn import Procedure, Turn
from emptychair.games.lost_atlas.box.numbers import Round
from emptychair.games.lost_atlas.game.exits import with_exits_that_matter, with_whole_faces
from emptychair.games.lost_atlas.state.changes import changes
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Progress
from emptychair.games.lost_atlas.state.tokens import with_home_hubs
from emptychair.games.lost_atlas.turns.cash import with_counted_treasury
from emptychair.games.lost_atlas.turns.earnings import earn
from emptychair.games.lost_atlas.turns.fortunes import score
from emptychair.games.lost_atlas.turns.ground import Ground
from emptychair.games.lost_atlas.turns.merger import merger_round
from emptychair.games.lost_atlas.turns.rounds import (
    before_earnings,
    can_operate,
    card_and_action,
    operating_round,
    start_event,
    train_purchase,
)
from emptychair.games.lost_atlas.turns.runs import routes
from emptychair.games.lost_atlas.turns.setup import set_up
from emptychair.games.lost_atlas.turns.stock import note_your_limits, stock_turn


def ground_of(position: Position) -> Ground:
    # Imported here, as a game needs only one of the two.
    if position.map:
        from emptychair.games.lost_atlas.on_map.spatial_facts import ON_MAP

        return ON_MAP
    from emptychair.games.lost_atlas.at_table.questions import AT_TABLE

    return AT_TABLE


def _on_its_ground(procedure: Callable[[Turn, Position, Ground], Position]) -> Procedure[Position]:
    return lambda turn, position: procedure(turn, position, ground_of(position))


def with_outcome(procedure: Procedure[Position], *, homes_have_hubs: bool = True) -> Procedure[Position]:
    """Wrap a procedure to fill in what a document leaves out, and to give the outcome keys.

    Before setup, no home has its hub yet.
    """

    def fill_in(turn: Turn, position: Position) -> Position:
        position = with_counted_treasury(turn, with_home_hubs(position) if homes_have_hubs else position)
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
        return after

    return fill_in


def _stock_round(turn: Turn, position: Position) -> Position:
    position = stock_turn(turn, position._replace(round=Round.STOCK))
    note_your_limits(turn, position)
    return position


def _has_its_homes(position: Position) -> bool:
    return not (position.map and any(map(position.lacks_home, position.conglomerate.minors)))


RESOLVERS: dict[str, Resolver[Position]] = {
    "setup": Resolver("Setup", with_outcome(_on_its_ground(set_up), homes_have_hubs=False), _has_its_homes),
    "stock-round": Resolver("Stock Round", with_outcome(_stock_round)),
    "operating-round": Resolver(
        "Operating Round", with_outcome(_on_its_ground(operating_round)), can_operate
    ),
    "before-earnings": Resolver(
        "Operating Round, before earnings", with_outcome(_on_its_ground(before_earnings)), can_operate
    ),
    "train": Resolver("Buying a train", with_outcome(_on_its_ground(train_purchase))),
    "action": Resolver("Action", with_outcome(_on_its_ground(card_and_action))),
    "earnings": Resolver("Earnings", with_outcome(_on_its_ground(earn))),
    "routes": Resolver("Your best run", with_outcome(routes), lambda at: bool(at.map and at.company)),
    "merger-round": Resolver("Merger Round", with_outcome(_on_its_ground(merger_round))),
    "event": Resolver("Event", with_outcome(start_event), lambda at: at.landmarks or bool(at.event)),
    "score": Resolver("Final fortunes", with_outcome(score)),
}


def play_as_example(
    turn: Turn, position: Position, what: str, procedure: Procedure[Position] | None = None
) -> Position:
    """Play a part of a game exactly as an example would, so that it can be shared as one."""
    position = with_whole_faces(turn, position)
    settings = position.settings._replace(ledger=None, real_cards=None, any_minor=False)
    printed = position.printed._replace(faces=FrozenMap())
    turn.as_example(what, position._replace(progress=Progress(), settings=settings, printed=printed))
    return (procedure or RESOLVERS[what].procedure)(turn, position)
