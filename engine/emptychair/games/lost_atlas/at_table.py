"""The ground, when there is no map: the player applies the rule that matters now, and says how it went."""

from emptychair.core.rules import Rule
from emptychair.core.turn import Turn
from emptychair.core.words import counted
from emptychair.games.lost_atlas import city_list, rules
from emptychair.games.lost_atlas.board import MOUNTAIN_COST
from emptychair.games.lost_atlas.ground import Attempt, Ground
from emptychair.games.lost_atlas.merger import take_over
from emptychair.games.lost_atlas.modifiers import LANDMARKS, powers_of
from emptychair.games.lost_atlas.money import can_pay, pay
from emptychair.games.lost_atlas.places import possessive
from emptychair.games.lost_atlas.position import EXTRA_HUB_COST, Position
from emptychair.games.lost_atlas.questions import pick
from emptychair.games.lost_atlas.setup import minors_in_game
from emptychair.games.lost_atlas.track_costs import (
    RURAL_TILE_COST,
    cash_for_mountains,
    cash_for_rural_track,
    pay_for_mountains,
)

_NOT_BASIC = "A home with printed track is not basic."
_OPEN_CAPITAL = "a Capital that has an open slot and no hub of its own"
_A_CAPITAL = "A Capital"


def _home(position: Position) -> str:
    card = position.conglomerate.card
    return f"{possessive(card.minor)} home" if card else "its nearest hub"


def _mountains_within_means(turn: Turn, position: Position, most: int) -> int:
    while most and not can_pay(turn, position, cash_for_mountains(position, most)):
        most -= 1
    return most


def _pay_for_track(
    turn: Turn, position: Position, mountains: int, text: str, rule: Rule, *, setup: bool = False
) -> Position:
    position, money, cited = pay_for_mountains(position, mountains, setup=setup)
    if money:
        turn.do(money.strip(), text, rule, *cited)
    else:
        turn.note(text, "It covers no mountain, so it is free.", rule)
    return position


def joining_words(position: Position) -> str:
    powers, landmark = position.powers, ", Landmark" * position.landmarks
    sentences = [
        "Join its homes by the shortest yellow track, preferring Capitals, unlaunched homes, cities, then "
        + ("mountains. Tunneling's home is a mountain too." if powers.tunnels else "blank hexes."),
        "It may bridge water." if powers.bridges else "Bridge water only if there is no other way.",
        powers.chooses_home
        and "Go through the Capital nearest Adaptive's partner, to a home in the nearest basic city beyond.",
        f"Aim spare legs at the nearest Capital, unlaunched home{landmark} or Destination.",
        powers.suburbs and f"Put suburbs on the nearest basic cities without a hub. {_NOT_BASIC}",
    ]
    return " ".join(it for it in sentences if it)


def _join_homes(turn: Turn, position: Position) -> Position:
    text = f"{joining_words(position)} How many mountains does the track cover?"
    most = position.conglomerate.treasury // MOUNTAIN_COST
    mountains = turn.ask_number(
        "mountains in setup", text, rules.JOINING_TRACK, range(most + 1), range(min(most, 3) + 1)
    )
    text = "You have joined its homes."
    position = _pay_for_track(turn, position, mountains, text, rules.JOINING_TRACK, setup=True)
    return city_list.with_starting_suburbs(turn, position)


def _landmark_order() -> str:
    ranks: dict[int, list[str]] = {}
    for name, landmark in LANDMARKS.items():
        if landmark.order is not None:
            ranks.setdefault(landmark.order, []).append(name)
    return ", ".join(" or ".join(ranks[order]) for order in sorted(ranks))


def _yellow_words(position: Position, tiles: int, mountains: int) -> str:
    powers, hubs, treasury = position.powers, position.hubs_left, position.conglomerate.treasury
    kinds = f"Capital, unlaunched home, {'Landmark, ' * position.landmarks}your home, Destination, basic city"
    target = f"the nearest target with an open path from {_home(position)}. Ties: {kinds}"
    if position.rulings.target != "nearest":
        target = f"the first of these with an open path, the nearest to {_home(position)}: {kinds}"
    # Hubs are asked about after the tiles, so the player has to know when one comes first.
    short = bool(hubs and mountains) and treasury < sum(hubs) + cash_for_mountains(position, mountains)
    sentences = [
        f"Lay {counted(tiles, 'yellow tile')} toward {target}.",
        "No leg may point at an empty side of a tile, even one just laid: skip a city that allows no other.",
        "Aim a city's spare leg along the shortest open path to a revenue spot that is not connected; "
        "failing that, at a hex with no track, then at a track end.",
        powers.tunnels and "It prefers mountains.",
        powers.bridges and "It may bridge water.",
        position.landmarks and f"Landmarks rank in this order: {_landmark_order()}.",
        position.landmarks and "Ignore the Ancient Ruins and the Cliff, and point no leg into a Park.",
        mountains < tiles and f"It can pay for {counted(mountains, 'mountain')}.",
        short
        and f"Once a Capital with an open slot is connected, {hubs[0]} for a hub comes before any mountain.",
    ]
    return " ".join(it for it in sentences if it)


def _lay_yellow(turn: Turn, position: Position, tiles: int) -> Position | None:
    most = _mountains_within_means(turn, position, tiles)
    labels = [
        "Laid, on no mountain",
        *(f"Laid, on {counted(it, 'mountain')}" for it in range(1, most + 1)),
        "It has no target",
    ]
    answer = pick(turn, "yellow tiles", _yellow_words(position, tiles, most), rules.BASIC_ACTION, labels)
    if answer > most:
        return None
    city_list.note_new_track(turn)
    return _pay_for_track(turn, position, answer, "You laid its yellow track.", rules.BASIC_ACTION)


def _upgrades(what: str, rule: Rule, most: int) -> Attempt:
    def attempt(turn: Turn, position: Position) -> Position | None:
        text = (
            what.format(home=_home(position))
            + " It ignores the phase; aim new legs at the nearest revenue spot."
        )
        text += " A green tile points a leg into any Park beside it." * position.landmarks
        text += " A city points as many legs into water as it can." * bool(position.powers.bridges)
        labels = [*(f"Upgraded {counted(it, 'tile')}" for it in range(1, most + 1)), "That is impossible"]
        tiles = (pick(turn, "upgrade", text, rule, labels) + 1) % (most + 1)
        if tiles:
            turn.note(f"You upgraded {counted(tiles, 'tile')} for it.", "Upgrades cost it nothing.", rule)
            turn.mark("upgraded", *[""] * tiles)
            city_list.note_new_track(turn)
        return position if tiles else None

    return attempt


def _hub(turn: Turn, position: Position, cost: int, text: str, rule: Rule, kind: str) -> Position | None:
    spent = position.without_spare_hub(cost)
    return city_list.mark(turn, spent, text, rule, kind, lambda city: city._replace(hub=True))


def _may_afford_hub(position: Position) -> bool:
    bot, hubs = position.conglomerate, position.hubs_left
    return bool(hubs) and (bot.at_least or bot.treasury >= hubs[0])


def _capital_hubs(turn: Turn, position: Position) -> Position:
    text = f"Is it connected to {_OPEN_CAPITAL}?"
    while _may_afford_hub(position):
        cost = position.hubs_left[0]
        after = _hub(turn, position, cost, text, rules.CAPITAL_HUBS, "capital")
        if after is None:
            break
        if not can_pay(turn, position, cost):
            why = f"The hub costs {cost}, and it has {position.conglomerate.treasury}."
            turn.note("It places no hub on that Capital.", why, rules.CANNOT_PAY)
            break
        why = "It takes a Capital's open slot at once."
        turn.do(f"Place its hub on that Capital, for {cost} from its treasury.", why, rules.CAPITAL_HUBS)
        position, text = pay(after, cost), "Is it connected to another such Capital?"
    return position


def _extra_hub(turn: Turn, position: Position) -> Position | None:
    if not can_pay(turn, position, EXTRA_HUB_COST):
        return None
    text = (
        f"Find the connected basic city nearest {_home(position)} with an open slot and no hub of "
        f"its own. {_NOT_BASIC} Is there one?"
    )
    if after := _hub(turn, position, EXTRA_HUB_COST, text, rules.EXPANSIVE, "city"):
        why = "This is Expansive's special action."
        turn.do(
            f"Place the Expansive hub on that city, for {EXTRA_HUB_COST} from its treasury.",
            why,
            rules.EXPANSIVE,
        )
    return after and pay(after, EXTRA_HUB_COST)


def _suburb(turn: Turn, position: Position) -> Position | None:
    text = (
        "Has it a suburb left, and a connected basic city with neither its hub nor a suburb? "
        f"Take the nearest to {_home(position)}. {_NOT_BASIC}"
    )
    if after := city_list.mark(
        turn, position, text, rules.SUBURBAN, "city", lambda city: city._replace(suburb=True)
    ):
        turn.do("Put a suburb on that city.", "Suburban places one after each action.", rules.SUBURBAN)
    return after


def _overlays(turn: Turn, position: Position) -> Position | None:
    text = "For every open leg of your networks, cover the closest blank hex with a mountain. Ties are yours."
    if pick(turn, "overlays", text, rules.TUNNELING, ["Done", "There is no such leg"]):
        return None
    turn.note("You placed its mountain overlays.", "This is Tunneling's special action.", rules.TUNNELING)
    return position


def _buy_track(turn: Turn, position: Position) -> Position | None:
    if not can_pay(turn, position, RURAL_TILE_COST):
        return None
    text = (
        "How many yellow tiles would reach the city, Destination or Landmark nearest its open legs? Skip "
        f"any that it cannot pay to reach, at {RURAL_TILE_COST} a tile plus mountains, or "
        "whose tile would point at an empty side. 0 if none is left."
    )
    tiles = turn.ask_number("rural tiles", text, rules.RURAL_EXPANSION, range(34), range(5))
    text = "How many of those hexes are mountains?"
    mountains = tiles and turn.ask_number(
        "rural mountains", text, rules.MOUNTAINS, range(tiles + 1), range(min(tiles, 3) + 1)
    )
    if not tiles or not can_pay(turn, position, cash_for_rural_track(position, tiles, mountains)):
        return None
    fee = tiles * RURAL_TILE_COST
    position, money, cited = pay_for_mountains(pay(position, fee), mountains)
    text = f"Lay {counted(tiles, 'more tile')}, for {fee} from its treasury.{money}"
    turn.do(text, "It pays to reach the nearest revenue spot.", rules.RURAL_EXPANSION, *cited)
    city_list.note_new_track(turn)
    return _capital_hubs(turn, position)


def _absorb_minors(turn: Turn, position: Position) -> Position:
    while position.hubs_left:
        with_homes = (minor for minor in minors_in_game(position) if not powers_of([minor]).chooses_home)
        minors = [minor for minor in with_homes if minor not in position.launched]
        text, labels = "Is it connected to the home of an unlaunched Minor?", ["No", *minors]
        # A waiting Capital is rare, so it is one more answer and not one more question.
        if _may_afford_hub(position):
            text = f"Is it connected to {_OPEN_CAPITAL}, which comes first, or to an unlaunched Minor's home?"
            labels.insert(1, _A_CAPITAL)
        text += " With too few hubs for all such Minors, you choose."
        answer = labels[pick(turn, "absorb", text, rules.MERGER, labels)]
        if answer == _A_CAPITAL:
            position = _capital_hubs(turn, position)
        elif answer in minors:
            position = take_over(turn, city_list.with_hub_on_home(turn, position, answer), answer, "its home")
        else:
            break
    return position


def _swap_mirage(turn: Turn, position: Position) -> Position:
    text = (
        f"Swap the Mirage with the Desert that shows a {position.conglomerate.train}-train, if there is one."
    )
    turn.do(text, "If that takes it out of the network, remove it from its list.", rules.MIRAGE)
    return position


AT_TABLE = Ground(
    join_homes=_join_homes,
    capital_hubs=_capital_hubs,
    lay_yellow=_lay_yellow,
    upgrade_instead=_upgrades(
        "Upgrade {home} or, failing that, the nearest connected city.", rules.NO_TARGET, 1
    ),
    breakthrough=_upgrades(
        "Breakthrough: can one upgrade, or two side by side, join a network of yours that it has not joined? "
        "Sharing only a Destination or another dead end does not join them. "
        "Take the network with the most Capitals, then unlaunched homes, then cities, and "
        "the tiles nearest {home}: a pair is as far as its farther tile, and one tile wins a tie.",
        rules.BREAKTHROUGH,
        2,
    ),
    place_extra_hub=_extra_hub,
    upgrade_extra_hubs=_upgrades(
        "Upgrade Expansive's home and the city with its extra hub.", rules.EXPANSIVE, 2
    ),
    upgrade_homes=_upgrades("Upgrade both homes of Twin Cities.", rules.TWIN_CITIES, 2),
    upgrade_port=_upgrades("Upgrade the port straight to purple.", rules.NORTHERN_PORT, 1),
    upgrade_suburbs=_upgrades("Upgrade every city with a suburb.", rules.SUBURBAN, 2),
    place_suburb=_suburb,
    raise_mountains=_overlays,
    buy_track=_buy_track,
    absorb_minors=_absorb_minors,
    stops=city_list.stops,
    best_open_city=city_list.best_open_city,
    swap_mirage=_swap_mirage,
)
