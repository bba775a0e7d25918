"""Counting its cities, paying out, and moving its price."""

from emptychair.core.rules import Rule
from emptychair.core.turn import Passed, Turn
from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import CONGLOMERATE
from emptychair.games.lost_atlas.ground import Stop, ground_of
from emptychair.games.lost_atlas.modifiers import LANDMARKS, MINORS
from emptychair.games.lost_atlas.money import (
    move_price,
    payout_steps,
    price_after_payout,
    receive,
    sharing_price,
    stepped,
)
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.trains import has_been_bought

SUBURB_BONUS = 10
VALLEY_BONUS = 20
MAX_VALUE = 1000


def _role(stop: Stop) -> str:
    return LANDMARKS[stop.city.name].role if stop.city.is_ == "landmark" else "stop"


def suburb_bonus(position: Position) -> int:
    """Your suburbs add nothing for it."""
    card = position.conglomerate.card
    grown = card is not None and card.president and MINORS[card.minor].special == "grow suburbs"
    return SUBURB_BONUS * (1 + grown) if position.powers.suburbs else 0


def worth(position: Position, stop: Stop) -> int:
    if stop.full and position.powers.passes_full_cities:
        return 0
    return (stop.city.value or 0) + (suburb_bonus(position) if stop.city.suburb else 0)


def earning_stops(stops: list[Stop]) -> list[Stop]:
    return [stop for stop in stops if _role(stop) == "stop"]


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


def _through_void(turn: Turn, position: Position, lowest: Stop) -> Stop:
    far = ground_of(position).best_open_city(turn, position)
    cited = rules.VOID, rules.LANDMARK_COUNTS
    if far is None or worth(position, far) <= worth(position, lowest):
        turn.note(
            "It does not use the Void.", "No open city outside its network beats its lowest stop.", *cited
        )
        return lowest
    why = f"That is worth {worth(position, far)}, in place of a stop worth {worth(position, lowest)}."
    turn.note(f"Through the Void it counts {far.words}.", why, *cited)
    return far


def _count_cities(turn: Turn, position: Position, stops: list[Stop], train: int) -> tuple[int, list[Stop]]:
    """The sum, and the once-a-game Landmarks in it."""
    powers, hubs, used = position.powers, position.hubs_placed, position.conglomerate.used
    ordinary = earning_stops(stops)
    twice = [
        stop
        for stop in ordinary
        if stop.city.hub or (stop.city.is_ == "destination" and powers.doubles_destinations)
    ]
    best_first = sorted(
        [*ordinary, *twice], key=lambda stop: (-worth(position, stop), not stop.city.hub, stop.words)
    )
    mirage = [stop for stop in stops if _role(stop) == "mirage"]
    once = [stop for stop in stops if _role(stop) == "once" and stop.city.name not in used]
    forced = [*mirage, *once]
    counts = len(mirage) + len(best_first) if powers.unlimited_counts else train * hubs
    taken = best_first[: counts - len(mirage)]
    taken = taken[: max(0, len(taken) - len(once))]
    if taken and any(_role(stop) == "portal" for stop in stops):
        taken[-1] = _through_void(turn, position, taken[-1])
    # A city worth 0 could be the lowest stop, for a Landmark to replace, but is left out of the sum.
    taken = [*forced, *(stop for stop in taken if worth(position, stop))][:counts]
    values = sorted((worth(position, stop) for stop in taken), reverse=True)
    terms = [
        f"{values.count(it)} × {it}" if values.count(it) > 1 else str(it) for it in dict.fromkeys(values)
    ]
    limit = f"A {train}-train and {counted(hubs, 'hub')} give {counts} counts, spent on the best cities"
    why = f"{'It counts every city' if powers.unlimited_counts else limit}. A hub city counts twice."
    if forced:
        why += f" It must count {listed(stop.words for stop in forced)}."
    left_out = [
        Passed(
            stop.words,
            "it is full of your hubs, so worth 0."
            if not worth(position, stop)
            else "its count went to another stop.",
            rules.EARNINGS,
            stop.spot,
        )
        for stop in dict.fromkeys(best_first)
        if stop not in taken
    ]
    cited = [*_cited(position, [*ordinary, *forced]), *([rules.LANDMARK_COUNTS] if forced else [])]
    text = f"Its cities give {' + '.join(terms) or 0}{f' = {sum(values)}' if len(values) > 1 else ''}."
    turn.note(text, why, rules.EARNINGS, rules.CONNECTED, *cited, passed=left_out[:40])
    turn.mark("counted", *([stop.spot, worth(position, stop)] for stop in taken if stop.spot))
    return sum(values), [stop for stop in taken if _role(stop) == "once"]


def _bonuses(turn: Turn, position: Position, stops: list[Stop]) -> int:
    total = 0
    for stop in stops:
        bonus = {"bonus": stop.city.value or 0, "between stops": VALLEY_BONUS}.get(_role(stop))
        if bonus is not None:
            turn.note(
                f"The {stop.city.name} adds {bonus}.", "It takes no count.", LANDMARKS[stop.city.name].rule
            )
            turn.mark("counted", *([[stop.spot, bonus]] if stop.spot else []))
            total += bonus
    return total


def _two_trains(turn: Turn, position: Position, stops: list[Stop]) -> int:
    owned = [("Manufacturing", position.powers.owns_two_train)]
    for name in position.conglomerate.used:
        landmark = LANDMARKS[name]
        if landmark.gives_two_train and has_been_bought(turn, position, 4, landmark.rule):
            owned.append((f"The {name}", landmark.rule))
    best = sorted((worth(position, stop) for stop in stops if stop.city.hub), reverse=True)[:2]
    total = 0
    for name, rule in owned:
        if rule:
            turn.note(
                f"{name}'s 2-train adds {sum(best)}.", f"Its two best hubs are worth {listed(best)}.", rule
            )
            total += sum(best)
    return total


def _pullman(turn: Turn, position: Position) -> tuple[Position, int]:
    value = position.pullman_value
    if value is None:
        text = "What does its Pullman Car add to its earnings? Read it off the card: the game remembers."
        value = turn.ask_number("Pullman value", text, rules.AUCTION_BID, range(MAX_VALUE + 1))
    turn.note(f"Its Pullman Car adds {value}.", "That is your reading of the card.", rules.AUCTION_BID)
    return position._replace(pullman_value=value), value


def _pay_out(turn: Turn, position: Position, earnings: int) -> Position:
    bot, powers = position.conglomerate, position.powers
    kept, cited, why = 0, [rules.PAYOUT, rules.OWN_SHARES], "It always pays out."
    if powers.half_pays:
        half = -(-earnings // 20) * 10
        rises = stepped(bot.price, max(0, payout_steps(earnings - half, bot.price))) > bot.price
        kept, cited = half if rises else 0, [powers.half_pays, *cited]
        why = (
            f"It keeps {half}, as the other half still raises its price."
            if rises
            else "It pays in full, as half would not raise its price."
        )
    paid = earnings - kept
    dividend, yours = paid * bot.shares // 10, paid * position.you.conglomerate_shares // 10
    text = f"It earns {earnings}, paying {paid / 10:g} a share: add {kept + dividend} to its treasury"
    turn.do(
        f"{text}, and take {yours} yourself." if yours else f"{text}.",
        f"{why} Its treasury holds {counted(bot.shares, 'share')} of the ten.",
        *cited,
    )
    if position.you.cash is not None:
        position = position._replace(you=position.you._replace(cash=position.you.cash + yours))
    steps = payout_steps(paid, bot.price, triple=bool(powers.triple_jump))
    after = price_after_payout(receive(position, kept + dividend), CONGLOMERATE, steps)
    size = {0: "less than its price", 1: "at least its price", 2: "at least twice its price"}
    why = f"The payout of {paid} is {size.get(steps, 'at least three times its price')}."
    if steps < 0:
        why = "It has closed." if paid else "It paid nothing out."
    price = after.conglomerate.price
    if not steps and sharing_price(after, CONGLOMERATE):
        turn.do(f"Leave its price at {price}, with its marker under any others there.", why, rules.PAYOUT)
    elif price == bot.price:
        turn.note(f"Its price stays at {price}.", why, rules.PAYOUT)
    else:
        text = f"Move its price {'up' if steps > 0 else 'down'} to {price}{'' if price else ': it closes'}."
        turn.do(text, why, rules.PAYOUT, powers.triple_jump if steps == 3 else None)
    return after


def earn(turn: Turn, position: Position) -> Position:
    ground, train = ground_of(position), position.conglomerate.train
    runs = train or position.powers.owns_two_train
    position, stops = ground.stops(turn, position) if runs else (position, [])
    card = position.conglomerate.card
    turn.marks["counted with"] = {
        "card": card and list(card),
        "used": list(position.conglomerate.used),
        "mirage": next((stop.spot for stop in stops if _role(stop) == "mirage"), ""),
    }
    earnings = _two_trains(turn, position, stops)
    if train is None:
        turn.note("It counts no cities.", f"It has no {'other ' if runs else ''}train.", rules.EARNINGS)
        earnings += _bonuses(turn, position, stops)
    else:
        cities, visited = _count_cities(turn, position, stops, train)
        earnings += cities + _bonuses(turn, position, stops)
        if position.conglomerate.pullman:
            position, value = _pullman(turn, position)
            earnings += value
        for stop in visited:
            landmark = LANDMARKS[stop.city.name]
            position = position.with_bot(used=(*position.conglomerate.used, stop.city.name))
            if landmark.price_steps:
                position = move_price(position, landmark.price_steps)
                why = (
                    f"The {stop.city.name} lifts it {landmark.price_steps} steps before the "
                    "payout, once a game."
                )
                turn.do(f"Move its price up to {position.conglomerate.price}.", why, landmark.rule)
            if landmark.gives_two_train:
                why = "It runs from the next round, once a 4-train has been bought."
                turn.do(f"Give it the {stop.city.name}'s 2-train.", why, landmark.rule, rules.LANDMARK_COUNTS)
    turn.report["earnings"] = turn.marks["earnings"] = earnings
    position = _pay_out(turn, position, earnings)
    return (
        ground.swap_mirage(turn, position)
        if train and any(_role(it) == "mirage" for it in stops)
        else position
    )
