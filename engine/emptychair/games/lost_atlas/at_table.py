"""The ground, when there is no map: the player applies the rule that matters now, and says how it went."""

from collections.abc import Callable, Iterator, Sequence

from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.core.words import counted
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import MOUNTAIN_COST
from emptychair.games.lost_atlas.earnings import MAX_VALUE
from emptychair.games.lost_atlas.ground import Attempt, Ground, Stop
from emptychair.games.lost_atlas.merger import take_over
from emptychair.games.lost_atlas.modifiers import BASE_MINORS, LANDMARKS, NEW_MINORS
from emptychair.games.lost_atlas.money import can_pay, pay
from emptychair.games.lost_atlas.position import EXTRA_HUB_COST, City, Position
from emptychair.games.lost_atlas.track import RURAL_TILE_COST, cash_for_mountains, pay_for_mountains

CITY_VALUES = (20, 30, 40, 50)
CAPITAL_VALUES = (40, 50, 60, 70)
_ALL_VALUES = (20, 30, 40, 50, 60, 70, 80)


def _pick(turn: Turn, topic: str, text: str, rule: Rule, labels: Sequence[str]) -> int:
    """The index of the answer. A topic can come up twice in a turn, so each asking gets its own key."""
    turn.mark("asked", topic)
    key = f"{topic} {turn.marks['asked'].count(topic)}"
    return turn.ask(key, text, rule, range(len(labels)), lambda it: Option(labels[it], labels[it]))


def _home(position: Position) -> str:
    card = position.conglomerate.card
    return f"{card.minor}'s home" if card else "its nearest hub"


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


def _terrain_words(position: Position) -> str:
    powers = position.powers
    return " It prefers mountains." * bool(powers.tunnels) + " It may bridge water." * bool(powers.bridges)


def joining_words(position: Position) -> str:
    words = (
        "Join its homes by the shortest yellow track, preferring Capitals, unlaunched homes, "
        "cities, then blank hexes."
    )
    if position.powers.chooses_home:
        words += " Adaptive's home is the nearest basic city beyond the Capital nearest its partner."
    words += " Aim spare legs at the nearest Capital, unlaunched home or Destination."
    return (
        words
        + _terrain_words(position)
        + " Put suburbs on the nearest basic cities without a hub." * bool(position.powers.suburbs)
    )


def _join_homes(turn: Turn, position: Position) -> Position:
    text = f"{joining_words(position)} How many mountains does the track cover?"
    most = position.conglomerate.treasury // MOUNTAIN_COST
    mountains = turn.ask_number(
        "mountains in setup", text, rules.JOINING_TRACK, range(most + 1), range(min(most, 3) + 1)
    )
    return _pay_for_track(
        turn, position, mountains, "You have joined its homes.", rules.JOINING_TRACK, setup=True
    )


def _lay_yellow(turn: Turn, position: Position, tiles: int) -> Position | None:
    kinds = f"Capital, unlaunched home, {'Landmark, ' * position.landmarks}your home, Destination, basic city"
    target = f"the nearest target with an open path from {_home(position)}. Ties: {kinds}"
    if position.rulings.target != "nearest":
        target = f"the first of these with an open path, the nearest to {_home(position)}: {kinds}"
    most = _mountains_within_means(turn, position, tiles)
    limit = "" if most == tiles else f" It can pay for {counted(most, 'mountain')}."
    text = f"Lay {counted(tiles, 'yellow tile')} toward {target}.{_terrain_words(position)}{limit}"
    labels = [
        "Laid, on no mountain",
        *(f"Laid, on {counted(it, 'mountain')}" for it in range(1, most + 1)),
        "It has no target",
    ]
    answer = _pick(turn, "yellow tiles", text, rules.BASIC_ACTION, labels)
    return (
        None
        if answer > most
        else _pay_for_track(turn, position, answer, "You laid its yellow track.", rules.BASIC_ACTION)
    )


def _upgrades(what: str, rule: Rule, most: int) -> Attempt:
    def attempt(turn: Turn, position: Position) -> Position | None:
        text = (
            what.format(home=_home(position))
            + " It ignores the phase; aim new legs at the nearest revenue spot."
        )
        text += " A city points as many legs into water as it can." * bool(position.powers.bridges)
        labels = [*(f"Upgraded {counted(it, 'tile')}" for it in range(1, most + 1)), "That is impossible"]
        tiles = (_pick(turn, "upgrade", text, rule, labels) + 1) % (most + 1)
        if tiles:
            turn.note(f"You upgraded {counted(tiles, 'tile')} for it.", "Upgrades cost it nothing.", rule)
            turn.mark("upgraded", *[""] * tiles)
        return position if tiles else None

    return attempt


def _mark_city(
    turn: Turn, position: Position, text: str, rule: Rule, kind: str, change: Callable[[City], City]
) -> Position | None:
    """Ask which city of a kind gets a hub or a suburb, and keep the list of its cities in step."""
    cities = position.conglomerate.cities
    if cities is None:
        return position if not _pick(turn, kind, text, rule, ["Yes", "No"]) else None
    noun, values = ("Capital", CAPITAL_VALUES) if kind == "capital" else ("city", CITY_VALUES)
    listed = list(dict.fromkeys(it for it in cities if it.is_ == kind and not it.hub and change(it) != it))
    offered = [*listed, *(City(value, kind) for value in values)]
    labels = [f"Its listed {noun} worth {it.value}{', with a suburb' * it.suburb}" for it in listed]
    answer = (
        _pick(turn, kind, text, rule, ["No", *labels, *(f"A new {noun} worth {value}" for value in values)])
        - 1
    )
    if answer < 0:
        return None
    rest = list(cities)
    if answer < len(listed):
        rest.remove(offered[answer])
    return position.with_bot(cities=(*rest, change(offered[answer])))


def _hub(turn: Turn, position: Position, cost: int, text: str, rule: Rule, kind: str) -> Position | None:
    left = list(position.hubs_left)
    left.remove(cost)
    after = _mark_city(turn, position, text, rule, kind, lambda city: city._replace(hub=True))
    return after and after.with_bot(hubs_left=tuple(left))


def _capital_hubs(turn: Turn, position: Position) -> Position:
    text = "Is it connected to a Capital that has an open slot and no hub of its own?"
    while position.hubs_left and (
        position.conglomerate.at_least or can_pay(turn, position, position.hubs_left[0])
    ):
        cost = position.hubs_left[0]
        after = _hub(turn, position, cost, text, rules.CAPITAL_HUBS, "capital")
        if after is None or not can_pay(turn, position, cost):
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
        "its own. Is there one?"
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
        f"Take the nearest to {_home(position)}."
    )
    if after := _mark_city(
        turn, position, text, rules.SUBURBAN, "city", lambda city: city._replace(suburb=True)
    ):
        turn.do("Put a suburb on that city.", "Suburban places one after each action.", rules.SUBURBAN)
    return after


def _overlays(turn: Turn, position: Position) -> Position | None:
    text = "Put a mountain overlay on the blank hex nearest each open leg of your networks. You break ties."
    if _pick(turn, "overlays", text, rules.TUNNELING, ["Done", "There is no such leg"]):
        return None
    turn.note("You placed its mountain overlays.", "This is Tunneling's special action.", rules.TUNNELING)
    return position


def _buy_track(turn: Turn, position: Position) -> Position | None:
    text = (
        "How many yellow tiles would reach the city, Destination or Landmark nearest its open "
        "legs? 0 if none can."
    )
    tiles = turn.ask_number("rural tiles", text, rules.RURAL_EXPANSION, range(34), range(5))
    text = "How many of those hexes are mountains?"
    mountains = tiles and turn.ask_number(
        "rural mountains", text, rules.MOUNTAINS, range(tiles + 1), range(min(tiles, 3) + 1)
    )
    fee = tiles * RURAL_TILE_COST
    if not tiles or not can_pay(turn, position, fee + cash_for_mountains(position, mountains)):
        return None
    position, money, cited = pay_for_mountains(pay(position, fee), mountains)
    text = f"Lay those {counted(tiles, 'tile')}, for {fee} from its treasury.{money}"
    turn.do(text, "It pays to reach the nearest revenue spot.", rules.RURAL_EXPANSION, *cited)
    return position


def _absorb_minors(turn: Turn, position: Position) -> Position:
    while position.hubs_left:
        in_game = [it for column in position.columns for it in column] or [
            *BASE_MINORS,
            *(NEW_MINORS if position.landmarks else ()),
        ]
        minors = [minor for minor in in_game if minor not in position.launched and minor != "Adaptive"]
        text = "Is it connected to the home of an unlaunched Minor? With too few hubs for all, you choose."
        answer = _pick(turn, "absorb", text, rules.MERGER, ["No", *minors])
        if not answer:
            break
        minor, left, cities = minors[answer - 1], position.hubs_left[1:], position.conglomerate.cities
        if cities is not None:
            free = list(
                dict.fromkeys(it for it in cities if not it.hub and it.is_ in ("city", "mine", "port"))
            )
            labels = [
                *(f"Its listed {it.is_} worth {it.value}{', with a suburb' * it.suburb}" for it in free)
            ]
            labels += [f"A new city worth {value}" for value in _ALL_VALUES]
            city = [*free, *map(City, _ALL_VALUES)][
                index := _pick(turn, "home", f"Which is {minor}'s home?", rules.MERGER, labels)
            ]
            rest = list(cities)
            if index < len(free):
                rest.remove(city)
            position = position.with_bot(cities=(*rest, city._replace(hub=True, home=minor)))
        position = take_over(turn, position.with_bot(hubs_left=left), minor, "its home")
    return position


def _ask_landmarks(turn: Turn) -> Iterator[City]:
    names = [name for name, landmark in LANDMARKS.items() if landmark.order is not None]
    text = "Does it reach a Landmark that you have not named? Wildflower Valley must lie between two stops."
    while answer := _pick(turn, "Landmark", text, rules.LANDMARK_TARGETS, ["No", *names]):
        yield City(None, "landmark", name=names.pop(answer - 1))


def _ask_cities(turn: Turn, position: Position) -> tuple[City, ...]:
    span, cities = range(MAX_VALUE + 1), []
    for number in range(1, position.hubs_placed + 1):
        text = f"What is the city under hub {number} of {position.hubs_placed} worth?"
        cities.append(
            City(turn.ask_number(f"hub {number}", text, rules.EARNINGS, span, _ALL_VALUES), hub=True)
        )
    destinations = turn.ask_number(
        "Destinations", "How many Destinations does it reach?", rules.EARNINGS, range(9), range(3)
    )
    cities += [City(None, "destination")] * destinations
    cities += _ask_landmarks(turn) if position.landmarks else []
    train = position.conglomerate.train
    for number in range(
        1, 100 if position.powers.unlimited_counts or not train else train * position.hubs_placed + 1
    ):
        text = (
            f"What is the {'next ' * (number > 1)}best other city that it reaches worth, with any "
            "suburb? 0 if none is left."
        )
        if not (value := turn.ask_number(f"city {number}", text, rules.EARNINGS, span, (0, *_ALL_VALUES))):
            break
        cities.append(City(value))
    return tuple(cities)


def _stops(turn: Turn, position: Position) -> tuple[Position, list[Stop]]:
    listed = position.conglomerate.cities
    cities = list(_ask_cities(turn, position) if listed is None else listed)
    for index, city in enumerate(cities):
        needs_value = LANDMARKS[city.name].has_value if city.name else city.is_ != "destination"
        if city.value is None and needs_value:
            text = (
                f"What revenue is printed on {f'the {city.name}' if city.name else f'its city {index + 1}'}?"
            )
            value = turn.ask_number(
                f"value {index + 1}", text, rules.EARNINGS, range(MAX_VALUE + 1), range(0, 101, 10)
            )
            cities[index] = city._replace(value=value)
    stops = [
        Stop(
            city._replace(value=position.destination_value)
            if city.value is None and city.is_ == "destination"
            else city,
            f"the {city.name}" if city.name else f"{city.is_} {index + 1} on its list",
        )
        for index, city in enumerate(cities)
    ]
    return position.with_bot(cities=tuple(cities)), stops


def _best_open_city(turn: Turn, _: Position) -> Stop | None:
    text = (
        "What is the best city worth that is outside its network and not full of your hubs? 0 if "
        "there is none."
    )
    value = turn.ask_number("Void", text, rules.VOID, range(MAX_VALUE + 1), (0, *_ALL_VALUES))
    return Stop(City(value), "the one that you named") if value else None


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
        "Take the network with the most Capitals, then unlaunched homes, then cities, and "
        "the tiles nearest {home}.",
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
    stops=_stops,
    best_open_city=_best_open_city,
    swap_mirage=_swap_mirage,
)
