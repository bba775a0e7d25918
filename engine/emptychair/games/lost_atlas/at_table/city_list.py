"""With no map: the list of its cities, which is asked for, kept in step, and read for earnings."""

from collections.abc import Iterable, Iterator

from emptychair.core.messages import Saying, message
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn, named
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS
from emptychair.games.lost_atlas.box.numbers import EXTRA_HUB_COST, MAX_VALUE
from emptychair.games.lost_atlas.state.charters import City
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.tokens import Site, with_suburb
from emptychair.games.lost_atlas.turns.earnings import suburb_bonus
from emptychair.games.lost_atlas.turns.ground import Found, Stop

_VALUES = {"city": (20, 30, 40, 50), "capital": (40, 50, 60, 70)}
_ALL_VALUES = (20, 30, 40, 50, 60, 70, 80)
_YELLOW_CITY = 20
_MINE = "Eastern Mining"
_SPAN = range(MAX_VALUE + 1)


def _site_option(site: Site | None) -> Option:
    if site is None or site.city is None:
        return Option("yes", message("yes")) if site else Option("no", message("no"))
    city, which = site.city, "listed" if site.is_listed else "new"
    words = [which, city.is_, str(city.value), *["suburb"] * city.suburb, *["hub"] * city.hub]
    return Option(" ".join(words), message("listed_city" if site.is_listed else "new_city", city=city))


def _sites(listed: Iterable[City], new: Iterable[City]) -> list[Site]:
    return [*(Site(city=it, is_listed=True) for it in dict.fromkeys(listed)), *(Site(city=it) for it in new)]


def ask_city(
    turn: Turn,
    position: Position,
    topic: str,
    text: Saying,
    rule: Rule,
    kind: str,
    *,
    for_suburb: bool = False,
) -> Found | None:
    """Ask which city of a kind gets a hub or a suburb. None if none does."""
    cities, sites = position.conglomerate.cities, [Site(), None]
    if cities is not None:
        of_kind = (it for it in cities if (it.is_basic if kind == "city" else it.is_ == kind))
        free = (it for it in of_kind if not it.hub and not (for_suburb and it.suburb))
        sites = [None, *_sites(free, (City(value, kind) for value in _VALUES[kind]))]
    site = turn.ask(turn.next_key(topic), text, rule, sites, _site_option)
    return site and Found(site)


def ask_home(turn: Turn, position: Position, minor: str) -> Site:
    """Ask which city is the home of a Minor that it absorbs."""
    if (cities := position.conglomerate.cities) is None:
        return Site()
    # Expansive's hub may be in that home already.
    extra_out = position.powers.extra_hub and EXTRA_HUB_COST not in position.hubs_left
    possible = (it for it in cities if not it.hub or (extra_out and it.home in ("", minor)))
    sites = _sites((it for it in possible if it.is_ in ("city", "mine", "port")), map(City, _ALL_VALUES))
    return turn.ask(
        turn.next_key("home"), message("ask_which_home", minor=minor), rules.MERGER, sites, _site_option
    )


def _hides_far_stop(turn: Turn, position: Position) -> bool:
    """Ask whether a listed city is the yellow mine's far stop, which is worth as much as a basic city."""
    cities = position.conglomerate.cities or ()
    mine = [it for it in cities if it.is_ == "mine" or it.home == _MINE]
    has_mine = bool(mine) or _MINE in position.conglomerate.minors
    far_named = len(mine) > 1 or any(it.value == _YELLOW_CITY and not it.hub for it in mine)
    text = message("ask_far_stop", value=_YELLOW_CITY)
    return has_mine and not far_named and turn.ask_if("far stop listed", text, rules.SUBURBAN_SETUP)


def with_starting_suburbs(turn: Turn, position: Position) -> Position:
    """Put its first suburbs on the list. Its basic cities are all worth the same, so any will do."""
    cities = position.conglomerate.cities or ()
    bare = [it for it in cities if it.is_basic and it == City(_YELLOW_CITY, home=it.home)]
    unnamed = City(_YELLOW_CITY)
    if unnamed in bare and len(bare) <= position.suburbs_left and _hides_far_stop(turn, position):
        bare.remove(unnamed)
    bare = bare[: position.suburbs_left]
    for city in bare:
        position = with_suburb(position, Site(city=city, is_listed=True))
    if bare:
        turn.do(
            message("starting_suburbs", suburbs=len(bare)), "nearest_suburban_first", rules.SUBURBAN_SETUP
        )
    return position


def _ask_landmarks(turn: Turn) -> Iterator[City]:
    names = [name for name, landmark in LANDMARKS.items() if landmark.order is not None]

    def option(name: str) -> Option:
        return named(name) if name else Option("no", message("no"))

    while name := turn.ask(
        turn.next_key("Landmark"), "ask_landmark", rules.LANDMARK_TARGETS, ["", *names], option
    ):
        names.remove(name)
        yield City(None, "landmark", name=name)


def _ask_cities(turn: Turn, position: Position) -> list[City]:
    hubs, train, powers, cities = position.hubs_placed, position.conglomerate.train, position.powers, []
    suburb = powers.suburbs and message("add_for_suburb", bonus=suburb_bonus(position))
    for number in range(1, hubs + 1):
        text: Saying = [message("ask_hub_city", number=number, hubs=hubs), suburb]
        cities.append(
            City(turn.ask_number(f"hub {number}", text, rules.EARNINGS, _SPAN, _ALL_VALUES), hub=True)
        )
    destinations = turn.ask_number("Destinations", "ask_destinations", rules.EARNINGS, range(9), range(3))
    cities += [City(None, "destination")] * destinations
    cities += _ask_landmarks(turn) if position.landmarks else []
    for number in range(1, 100 if powers.unlimited_counts or not train else train * hubs + 1):
        best = "ask_next_best_city" if number > 1 else "ask_best_city"
        text = [best, suburb, powers.passes_full_cities and "leave_out_full", "zero_if_none"]
        if not (value := turn.ask_number(f"city {number}", text, rules.EARNINGS, _SPAN, (0, *_ALL_VALUES))):
            break
        cities.append(City(value))
    return cities


def _with_value(turn: Turn, position: Position, city: City, number: int) -> City:
    spent = city.name in position.conglomerate.used
    needs_value = LANDMARKS[city.name].has_value and not spent if city.name else city.is_ != "destination"
    if city.value is not None or not needs_value:
        return city
    text = message("ask_revenue", stop=Stop(city, number=number).name)
    return city._replace(
        value=turn.ask_number(f"value {number}", text, rules.EARNINGS, _SPAN, range(0, 101, 10))
    )


def _has_built(turn: Turn) -> bool:
    """Whether this turn has laid track, which may have put its list out of date."""
    told = (it.kind for step in turn.steps for it in (step.what, *step.why))
    return any(kind in ("you_laid", "you_upgraded") for kind in told)


def listed_stops(turn: Turn, position: Position) -> tuple[Position, list[Stop]]:
    listed = position.conglomerate.cities
    if listed is None or (
        _has_built(turn) and turn.ask_if("cities changed", "ask_list_changed", rules.EARNINGS)
    ):
        listed = tuple(_ask_cities(turn, position))
    cities = tuple(_with_value(turn, position, city, number) for number, city in enumerate(listed, 1))

    def valued(city: City) -> City:
        by_phase = city.value is None and city.is_ == "destination"
        return city._replace(value=position.destination_value) if by_phase else city

    return position.with_bot(cities=cities), [Stop(valued(it), number=at) for at, it in enumerate(cities, 1)]


def ask_best_open_city(turn: Turn, _: Position) -> Stop | None:
    value = turn.ask_number("Void", "ask_void_city", rules.VOID, _SPAN, (0, *_ALL_VALUES))
    return Stop(City(value)) if value else None
