"""The order of a game, and the Conglomerate's moves in it."""

from emptychair.core.errors import IllegalError
from emptychair.core.record import as_example
from emptychair.core.turn import Turn
from emptychair.core.words import listed
from emptychair.games.lost_atlas import rounds, rules
from emptychair.games.lost_atlas.board import CONGLOMERATE
from emptychair.games.lost_atlas.edits import rounds_held
from emptychair.games.lost_atlas.exits import with_whole_faces
from emptychair.games.lost_atlas.money import move_company_price, operating_order, with_price
from emptychair.games.lost_atlas.position import ROUNDS, Position, Table
from emptychair.games.lost_atlas.resolvers import RESOLVERS, reported
from emptychair.games.lost_atlas.stock import stock_turn

ROUND_NAMES = {"SR": "Stock Round", "MR": "Merger Round", "extra MR": "Extra Merger Round"}


def round_name(key: str) -> str:
    return ROUND_NAMES.get(key) or f"Operating Round {key[-1]}"


def status(position: Position) -> str:
    stage = position.play.stage
    if stage in ("start", "map", "network"):
        return {"start": "A new game", "map": "The map", "network": "Its starting network"}[stage]
    if stage == "over":
        return "Final fortunes"
    return f"Cycle {position.cycle} · {'Event' if stage == 'event' else round_name(position.round)}"


def summary(position: Position) -> str:
    """Tell a saved game from the others."""
    yours = listed(company.name for company in position.company)
    sides = " + ".join(position.conglomerate.minors[:2]) + (f" against your {yours}" if yours else "")
    return " · ".join(filter(None, [sides, status(position), "no map" * bool(sides and not position.map)]))


def with_play(position: Position, **fields: object) -> Position:
    return position._replace(play=position.play._replace(**fields))  # type: ignore[arg-type]


def must_be(position: Position, *stages: str, during: str = "") -> None:
    """A second tap on a button that has done its job must not do it again."""
    if position.play.stage not in stages or during not in position.round:
        raise IllegalError("That move is not open at this point of the game.")


def has_acted(position: Position, company: str = CONGLOMERATE) -> bool:
    return company in position.play.operated


def with_acted(position: Position, company: str = CONGLOMERATE) -> Position:
    return with_play(position, operated=tuple(dict.fromkeys((*position.play.operated, company))))


def likely_move(position: Position) -> tuple[object, ...]:
    stage = position.play.stage
    if stage == "start":
        return "deal_map", False
    if stage == "map":
        # With a brush or a piece in hand, the next tap is on the map.
        return () if position.play.brush else ("reveal_minor",)
    return ("its_turn",) if stage == "round" and position.round != "SR" and not has_acted(position) else ()


def resolve(turn: Turn, position: Position, what: str) -> Position:
    """Play a turn exactly as an example would, so that it can be shared as one."""
    position = with_whole_faces(turn, position)
    as_example(turn, what, position._replace(play=Table()))
    return RESOLVERS[what].procedure(turn, position)


def unsure_of_dividends(position: Position) -> Position:
    """Without the ledger, your companies pay it unseen."""
    holds = any(company.conglomerate_shares for company in position.company)
    return position.with_bot(at_least=True) if holds and not position.play.ledger else position


def its_turn(turn: Turn, position: Position, treasury: int | None = None) -> Position:
    """`treasury` is the player's own count, when the table disagrees with ours."""
    must_be(position, "round")
    if position.round == "SR" or has_acted(position):
        raise IllegalError("The Conglomerate has had its turn in this round.")
    if position.round not in rounds_held(position):
        turn.marks["label"] = f"{status(position)}: not held"
        turn.do("Skip this round.", "It is not held with this event and phase.")
        return with_acted(position)
    turn.marks["label"] = f"{status(position)}: the Conglomerate"
    if treasury is None:
        position = unsure_of_dividends(position)
    else:
        position = position.with_bot(treasury=treasury, at_least=False)
        turn.do(
            "Take back anything that you moved for this turn, and do this instead.", f"It has {treasury}."
        )
    turn.marks["spends"] = position.round.startswith("OR")
    if "MR" in position.round:
        return with_acted(resolve(turn, position, "merger-round"))
    if position.map:
        return with_acted(resolve(turn, position, "operating-round"))
    # With no map, the player brings the list of its cities up to date before it earns.
    return with_play(resolve(turn, position, "before-earnings"), stage="earnings")


def its_earnings(turn: Turn, position: Position) -> Position:
    must_be(position, "earnings")
    turn.marks["label"] = f"{status(position)}: its earnings"
    return with_acted(with_play(resolve(turn, position, "earnings").with_bot(card=None), stage="round"))


def its_stock_turn(turn: Turn, position: Position) -> Position:
    position = with_whole_faces(turn, position)
    as_example(turn, "stock-round", position._replace(play=Table()))
    return reported(stock_turn)(turn, position)


def begin_cycle(position: Position) -> Position:
    return with_play(
        position._replace(round="SR", event=""), stage="event" if position.landmarks else "round", operated=()
    )


def next_round(position: Position) -> str | None:
    later = ROUNDS[ROUNDS.index(position.round) + 1 :]
    return next((it for it in rounds_held(position) if it in later), None)


def _close_stock_round(turn: Turn, position: Position) -> Position:
    # In operating order, so that two markers that rise together keep theirs.
    for company in [position.find_company(it) for it in operating_order(position) if it != CONGLOMERATE]:
        position = position.with_company(company.name, sold=False, you_sold=False)
        if not company.treasury_shares + company.pool_shares:
            position = move_company_price(position, company.name, 1)
            turn.do(
                f"Move {company.name}'s price up one step.",
                "All its shares are in players' hands.",
                rules.STOCK_LIMITS,
            )
    return position._replace(you=position.you._replace(sold_conglomerate=False))


def _close_operating_round(position: Position) -> Position:
    position = position.with_bot(issued=False)
    for company in position.company:
        position = position.with_company(company.name, operated=True)
        if not position.play.ledger:
            # We have not seen its payout, so its price is asked for when it next matters.
            position = with_price(position, company.name, None)
    return unsure_of_dividends(position)


def go_on(turn: Turn, position: Position, after: str) -> Position:
    """End the round named `after`."""
    must_be(position, "round", during=after)
    turn.marks["label"] = f"{status(position)}: ended"
    if position.round == "SR":
        position = its_stock_turn(turn, position)
        if turn.report["bought"] or turn.report["sold"]:
            turn.marks["label"] = f"{status(position)}: you passed"
            return position
        position = _close_stock_round(turn, position)
    elif not has_acted(position):
        raise IllegalError("The Conglomerate has not had its turn in this round.")
    elif position.round.startswith("OR"):
        position = _close_operating_round(position)
    if following := next_round(position):
        position = with_play(position._replace(round=following), operated=(), stage="round")
        # The issue comes before anyone operates, since its price drop can change who goes first.
        is_operating = following.startswith("OR")
        return rounds.issue_share(turn, position).with_bot(issued=True) if is_operating else position
    if position.cycle == rounds.LAST_CYCLE:
        return with_play(position, stage="over")
    return begin_cycle(position._replace(cycle=position.cycle + 1))


def reveal_event(turn: Turn, position: Position, event: str) -> Position:
    must_be(position, "event")
    turn.marks["label"] = f"{status(position)}: {event or 'none that affects it'}"
    return with_play(resolve(turn, position._replace(event=event), "event"), stage="round")


def count_fortunes(turn: Turn, position: Position) -> Position:
    must_be(position, "over")
    turn.marks.update(label="Final fortunes", result=True)
    return resolve(turn, position, "score")
