"""Counting its cities, paying out, and moving its price."""

from emptychair.core.messages import message
from emptychair.core.rules import Rule
from emptychair.core.turn import Passed, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS, MINORS, Role, Special
from emptychair.games.lost_atlas.box.numbers import (
    CANYON_TRAIN,
    MAJOR_SHARES,
    MAX_VALUE,
    SUBURB_BONUS,
    VALLEY_BONUS,
)
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.money import (
    Party,
    move_price,
    payout_steps,
    price_after_payout,
    price_of,
    receive,
    shares_its_price,
    stepped,
    transfer,
)
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.ground import Ground, Stop
from emptychair.games.lost_atlas.turns.trains import has_been_bought


def _role(stop: Stop) -> Role:
    return LANDMARKS[stop.city.name].role if stop.city.is_ == "landmark" else Role.STOP


def suburb_bonus(position: Position) -> int:
    """Give what each of its suburbs adds this round. Your suburbs add nothing for it."""
    card = position.conglomerate.card
    grown = card is not None and card.president and MINORS[card.minor].special is Special.GROW_SUBURBS
    return SUBURB_BONUS * (1 + grown) if position.powers.suburbs else 0


def worth(position: Position, stop: Stop) -> int:
    if stop.full and position.powers.passes_full_cities:
        return 0
    return (stop.city.value or 0) + (suburb_bonus(position) if stop.city.suburb else 0)


def earning_stops(stops: list[Stop]) -> list[Stop]:
    return [stop for stop in stops if _role(stop) is Role.STOP]


def _cited(position: Position, stops: list[Stop]) -> list[Rule]:
    powers = position.powers
    cited = [
        any(stop.city.suburb for stop in stops) and powers.suburbs and rules.SUBURBS,
        any(stop.full for stop in stops) and powers.passes_full_cities,
        any(stop.city.is_ in ("mine", "port") for stop in stops) and rules.MINE_AND_PORT,
        any(stop.city.is_ == "destination" for stop in stops) and powers.doubles_destinations,
        powers.unlimited_counts,
        (powers.doubles_destinations or powers.unlimited_counts) and rules.CIRCUS_AND_COUPLING,
        *(LANDMARKS[stop.city.name].rule for stop in stops if stop.city.is_ == "landmark"),
    ]
    return [rule for rule in cited if rule]


def _through_void(turn: Turn, position: Position, ground: Ground, lowest: Stop) -> Stop:
    far, cited = ground.best_open_city(turn, position), (rules.VOID, rules.LANDMARK_COUNTS)
    if far is None or worth(position, far) <= worth(position, lowest):
        turn.note("void_unused", "nothing_beats_lowest", *cited)
        return lowest
    what = message("through_void", stop=far.name, value=worth(position, far), lowest=worth(position, lowest))
    turn.note(what, "in_place_of_lowest", *cited)
    return far


def _best_first(position: Position, stops: list[Stop]) -> list[Stop]:
    """List the ordinary stops by their worth, with those that count twice in it twice."""
    doubles = position.powers.doubles_destinations
    twice = [stop for stop in stops if stop.city.hub or (doubles and stop.city.is_ == "destination")]
    return sorted(
        [*stops, *twice], key=lambda it: (-worth(position, it), not it.city.hub, it.at or it.number)
    )


def _why_left_out(position: Position, stop: Stop) -> Passed:
    why = (
        "count_went_elsewhere" if worth(position, stop) else "full_so_worthless" if stop.full else "worthless"
    )
    return Passed(stop.name, message(why), rules.EARNINGS)


def _count_cities(
    turn: Turn, position: Position, ground: Ground, stops: list[Stop], train: int
) -> list[Stop]:
    """Choose the stops that it counts."""
    bot, hubs, unlimited = position.conglomerate, position.hubs_placed, position.powers.unlimited_counts
    ordinary = earning_stops(stops)
    best_first = _best_first(position, ordinary)
    mirage = [stop for stop in stops if _role(stop) is Role.MIRAGE]
    once = [stop for stop in stops if _role(stop) is Role.ONCE and stop.city.name not in bot.used]
    forced = [*mirage, *once]
    counts = len(mirage) + len(best_first) if unlimited else train * hubs
    taken = best_first[: counts - len(mirage)]
    taken = taken[: max(0, len(taken) - len(once))]
    if taken and any(_role(stop) is Role.PORTAL for stop in stops):
        taken[-1] = _through_void(turn, position, ground, taken[-1])
    # A city worth 0 could be the lowest stop, for a Landmark to replace, but is left out of the sum.
    taken = [*forced, *(stop for stop in taken if worth(position, stop))][:counts]
    values, places = [worth(position, stop) for stop in taken], [stop.at for stop in taken if stop.at]
    why = [
        "counts_every_city" if unlimited else message("counts", train=train, hubs=hubs, counts=counts),
        "hubs_count_twice",
        message("must_count", stops=[stop.name for stop in forced]) if forced else None,
    ]
    turn.note(
        # With the card and the used Landmarks, the same earnings can be counted again after a correction.
        message(
            "cities_give",
            counted=values or None,
            counted_at=places or None,
            counted_with=bot.card,
            used=bot.used or None,
        ),
        why,
        rules.EARNINGS,
        rules.CONNECTED,
        *_cited(position, [*ordinary, *forced]),
        rules.LANDMARK_COUNTS if forced else None,
        passed=[_why_left_out(position, stop) for stop in dict.fromkeys(best_first) if stop not in taken][
            :40
        ],
    )
    return taken


def _bonuses(turn: Turn, stops: list[Stop]) -> int:
    total = 0
    for stop in stops:
        bonus = {Role.BONUS: stop.city.value or 0, Role.BETWEEN_STOPS: VALLEY_BONUS}.get(_role(stop))
        if bonus is not None:
            what = message("landmark_adds", landmark=stop.city.name, counted=bonus, counted_at=stop.at)
            turn.note(what, "takes_no_count", LANDMARKS[stop.city.name].rule)
            total += bonus
    return total


def _two_trains(turn: Turn, position: Position, stops: list[Stop]) -> int:
    best = sorted((worth(position, stop) for stop in stops if stop.city.hub), reverse=True)[:2]
    owned: list[tuple[str, str | None, Rule]] = [
        ("own_two_train", None, rule) for rule in filter(None, [position.powers.owns_two_train])
    ]
    for name in position.conglomerate.used:
        landmark = LANDMARKS[name]
        if landmark.gives_two_train and has_been_bought(turn, position, CANYON_TRAIN, landmark.rule):
            owned.append(("landmark_two_train", name, landmark.rule))
    for kind, giver, rule in owned:
        turn.note(message(kind, landmark=giver, value=sum(best), hubs=best), "two_best_hubs", rule)
    return sum(best) * len(owned)


def _pullman(turn: Turn, position: Position) -> tuple[Position, int]:
    value = position.printed.pullman_value
    if value is None:
        value = turn.ask_number("Pullman value", "ask_pullman_value", rules.AUCTION_BID, range(MAX_VALUE + 1))
    turn.note(message("pullman_adds", value=value), "your_reading", rules.AUCTION_BID)
    return position._replace(printed=position.printed._replace(pullman_value=value)), value


def _use_landmark(turn: Turn, position: Position, name: str) -> Position:
    """Take what a once-a-game Landmark gives besides its revenue."""
    landmark = LANDMARKS[name]
    position = position.with_bot(used=(*position.conglomerate.used, name))
    if steps := landmark.price_steps:
        position = move_price(position, steps)
        what = message("price_up", price=position.conglomerate.price, landmark=name, steps=steps)
        turn.do(what, "landmark_lifts", landmark.rule)
    if landmark.gives_two_train:
        turn.do(message("gain_two_train", landmark=name), "runs_later", landmark.rule, rules.LANDMARK_COUNTS)
    return position


def treasury_half(earnings: int) -> int:
    """Give what a company keeps when it pays half, which is rounded up to 10."""
    return -(-earnings // 20) * 10


def _pay_out(turn: Turn, position: Position, earnings: int) -> Position:
    bot, half_pays = position.conglomerate, position.powers.half_pays
    kept, why = 0, "always_pays"
    if half_pays:
        half = treasury_half(earnings)
        rises = stepped(bot.price, max(0, payout_steps(earnings - half, bot.price))) > bot.price
        kept, why = (half, "keeps_half") if rises else (0, "half_is_too_little")
    paid = earnings - kept
    dividend, yours = (paid * held // MAJOR_SHARES for held in (bot.shares, position.you.conglomerate_shares))
    what = message(
        "pay_out",
        earnings=earnings,
        paid=paid,
        kept=kept,
        cash=kept + dividend,
        yours=yours,
        shares=bot.shares,
    )
    turn.do(what, [why, "own_shares_pay"], half_pays, rules.PAYOUT, rules.OWN_SHARES)
    position = transfer(receive(position, kept + dividend), yours, Party.BANK, Party.YOU)
    return move_price_for_payout(turn, position, CONGLOMERATE, paid)


def move_price_for_payout(turn: Turn, position: Position, name: str, paid: int) -> Position:
    """Move a company's price by what it paid out, and say so."""
    was, triple = price_of(position, name) or 0, position.powers.triple_jump
    steps = payout_steps(paid, was, triple=bool(triple))
    after = price_after_payout(position, name, steps)
    price, company = price_of(after, name), None if name == CONGLOMERATE else name
    why = {0: "paid_less", 1: "paid_price", 2: "paid_double", 3: "paid_triple"}.get(steps)
    reason = message(why or ("has_closed" if paid else "paid_nothing"), paid=paid)
    if not steps and shares_its_price(after, name):
        turn.do(message("marker_under", company=company, price=price), reason, rules.PAYOUT)
    elif price == was:
        turn.note(message("price_stays", company=company, price=price), reason, rules.PAYOUT)
    else:
        kind = "price_up" if steps > 0 else "price_down" if price else "closes"
        turn.do(
            message(kind, company=company, price=price), reason, rules.PAYOUT, triple if steps == 3 else None
        )
    return after


def earn(turn: Turn, position: Position, ground: Ground) -> Position:
    train = position.conglomerate.train
    runs = train or position.powers.owns_two_train
    position, stops = ground.stops(turn, position) if runs else (position, [])
    earnings, taken = _two_trains(turn, position, stops), []
    if train:
        taken = _count_cities(turn, position, ground, stops, train)
    else:
        turn.note("counts_nothing", "no_other_train" if runs else "has_no_train", rules.EARNINGS)
    earnings += sum(worth(position, stop) for stop in taken) + _bonuses(turn, stops)
    if train and position.conglomerate.pullman:
        position, value = _pullman(turn, position)
        earnings += value
    for stop in taken:
        if _role(stop) is Role.ONCE:
            position = _use_landmark(turn, position, stop.city.name)
    turn.report["earnings"] = earnings
    position = _pay_out(turn, position, earnings)
    has_mirage = train and any(_role(stop) is Role.MIRAGE for stop in stops)
    return ground.swap_mirage(turn, position) if has_mirage else position
