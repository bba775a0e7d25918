"""With no map: the list of its cities, which is asked for, kept in step, and read for earnings."""

from collections.abc import Callable, Iterator, Sequence

from emptychair.core.rules import Rule
from emptychair.core.turn import Turn
from emptychair.core.words import counted
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.earnings import MAX_VALUE, suburb_bonus
from emptychair.games.lost_atlas.ground import Stop
from emptychair.games.lost_atlas.modifiers import LANDMARKS
from emptychair.games.lost_atlas.places import possessive
from emptychair.games.lost_atlas.position import EXTRA_HUB_COST, City, Position
from emptychair.games.lost_atlas.questions import pick

_VALUES = {"city": (20, 30, 40, 50), "capital": (40, 50, 60, 70)}
_ALL_VALUES = (20, 30, 40, 50, 60, 70, 80)
_YELLOW_CITY = 20
_MINE = "Eastern Mining"
_SPAN = range(MAX_VALUE + 1)


def _offers(listed: Sequence[City], new: Sequence[City]) -> list[str]:
    def words(city: City) -> str:
        extras = ", with a suburb" * city.suburb + ", with its hub" * city.hub
        return f"{'Capital' if city.is_ == 'capital' else city.is_} worth {city.value}{extras}"

    return [*(f"Its listed {words(it)}" for it in listed), *(f"A new {words(it)}" for it in new)]


def _with_city(position: Position, city: City, instead_of: Sequence[City]) -> Position:
    cities = list(position.conglomerate.cities or ())
    for old in instead_of:
        cities.remove(old)
    return position.with_bot(cities=(*cities, city))


def mark(
    turn: Turn, position: Position, text: str, rule: Rule, kind: str, change: Callable[[City], City]
) -> Position | None:
    """Ask which city of a kind gets a hub or a suburb. None if none does."""
    cities = position.conglomerate.cities
    if cities is None:
        return None if pick(turn, kind, text, rule, ["Yes", "No"]) else position
    of_kind = (it for it in cities if (it.is_basic if kind == "city" else it.is_ == kind))
    listed = list(dict.fromkeys(it for it in of_kind if not it.hub and change(it) != it))
    new = [City(value, kind) for value in _VALUES[kind]]
    index = pick(turn, kind, text, rule, ["No", *_offers(listed, new)]) - 1
    return (
        None if index < 0 else _with_city(position, change([*listed, *new][index]), listed[index : index + 1])
    )


def with_hub_on_home(turn: Turn, position: Position, minor: str) -> Position:
    """For a Minor that it absorbs."""
    cities, spent = position.conglomerate.cities, position.without_spare_hub(position.hubs_left[0])
    if cities is None:
        return spent
    # Expansive's hub may be in that home already, which then needs no other.
    extra_out = position.powers.extra_hub and EXTRA_HUB_COST not in position.hubs_left
    possible = (it for it in cities if not it.hub or (extra_out and it.home in ("", minor)))
    listed = list(dict.fromkeys(it for it in possible if it.is_ in ("city", "mine", "port")))
    new = list(map(City, _ALL_VALUES))
    index = pick(turn, "home", f"Which is {possessive(minor)} home?", rules.MERGER, _offers(listed, new))
    home = [*listed, *new][index]
    return _with_city(
        position if home.hub else spent, home._replace(hub=True, home=minor), listed[index : index + 1]
    )


def _hides_far_stop(turn: Turn, position: Position) -> bool:
    """A yellow mine's far stop is worth as much as a basic city, so a list may not tell them apart."""
    cities = position.conglomerate.cities or ()
    mine = [it for it in cities if it.is_ == "mine" or it.home == _MINE]
    has_mine = bool(mine) or _MINE in position.conglomerate.minors
    far_named = len(mine) > 1 or any(it.value == _YELLOW_CITY and not it.hub for it in mine)
    text = f"Is one of the listed cities worth {_YELLOW_CITY} the mine's far stop?"
    return has_mine and not far_named and turn.ask_if("far stop listed", text, rules.SUBURBAN_SETUP)


def with_starting_suburbs(turn: Turn, position: Position) -> Position:
    """Every basic city of the starting track is worth the same, so the list need not say which is nearest."""
    cities = position.conglomerate.cities or ()
    bare = [it for it in cities if it.is_basic and it == City(_YELLOW_CITY, home=it.home)]
    unnamed = City(_YELLOW_CITY)
    if unnamed in bare and len(bare) <= position.suburbs_left and _hides_far_stop(turn, position):
        bare.remove(unnamed)
    bare = bare[: position.suburbs_left]
    for city in bare:
        position = _with_city(position, city._replace(suburb=True), [city])
    if bare:
        text = f"Put {counted(len(bare), 'suburb')} on the basic cities of its track that have no hub."
        turn.do(text, "Those nearest Suburban's home come first.", rules.SUBURBAN_SETUP)
    return position


def note_new_track(turn: Turn) -> None:
    """A list that was written before this track may be out of date."""
    turn.marks["built"] = True


def _ask_landmarks(turn: Turn) -> Iterator[City]:
    names = [name for name, landmark in LANDMARKS.items() if landmark.order is not None]
    text = (
        "Does it reach a Landmark that you have not named? Wildflower Valley must lie between two stops: "
        "cities, Destinations, or Landmarks that take a count this round."
    )
    while answer := pick(turn, "Landmark", text, rules.LANDMARK_TARGETS, ["No", *names]):
        yield City(None, "landmark", name=names.pop(answer - 1))


def _ask_cities(turn: Turn, position: Position) -> list[City]:
    hubs, train, cities = position.hubs_placed, position.conglomerate.train, []
    suburb = f" Add {suburb_bonus(position)} for a suburb." * bool(position.powers.suburbs)
    for number in range(1, hubs + 1):
        text = f"What is the city under hub {number} of {hubs} worth?{suburb}"
        cities.append(
            City(turn.ask_number(f"hub {number}", text, rules.EARNINGS, _SPAN, _ALL_VALUES), hub=True)
        )
    text = "How many Destinations does it reach?"
    cities += [City(None, "destination")] * turn.ask_number(
        "Destinations", text, rules.EARNINGS, range(9), range(3)
    )
    cities += _ask_landmarks(turn) if position.landmarks else []
    full = " Leave out cities full of your hubs." * bool(position.powers.passes_full_cities)
    for number in range(1, 100 if position.powers.unlimited_counts or not train else train * hubs + 1):
        best = "next best" if number > 1 else "best"
        text = f"What is the {best} other city that it reaches worth?{suburb}{full} 0 if none is left."
        if not (value := turn.ask_number(f"city {number}", text, rules.EARNINGS, _SPAN, (0, *_ALL_VALUES))):
            break
        cities.append(City(value))
    return cities


def _with_value(turn: Turn, position: Position, city: City, number: int) -> City:
    spent = city.name in position.conglomerate.used
    needs_value = LANDMARKS[city.name].has_value and not spent if city.name else city.is_ != "destination"
    if city.value is not None or not needs_value:
        return city
    text = f"What revenue is printed on {f'the {city.name}' if city.name else f'its city {number}'}?"
    return city._replace(
        value=turn.ask_number(f"value {number}", text, rules.EARNINGS, _SPAN, range(0, 101, 10))
    )


def stops(turn: Turn, position: Position) -> tuple[Position, list[Stop]]:
    listed = position.conglomerate.cities
    text = "Has this turn's track added a city to its list, or changed the value of one?"
    if listed is None or ("built" in turn.marks and turn.ask_if("cities changed", text, rules.EARNINGS)):
        listed = tuple(_ask_cities(turn, position))
    cities = tuple(_with_value(turn, position, city, number) for number, city in enumerate(listed, 1))
    found = [
        Stop(
            city._replace(value=position.destination_value)
            if city.value is None and city.is_ == "destination"
            else city,
            f"the {city.name}" if city.name else f"{city.is_} {number} on its list",
        )
        for number, city in enumerate(cities, 1)
    ]
    return position.with_bot(cities=cities), found


def best_open_city(turn: Turn, _: Position) -> Stop | None:
    text = (
        "What is the best city worth that is outside its network and not full of your hubs? 0 if "
        "there is none."
    )
    value = turn.ask_number("Void", text, rules.VOID, _SPAN, (0, *_ALL_VALUES))
    return Stop(City(value), "the one that you named") if value else None
