"""With no map: the list of the Conglomerate's cities, kept so that only changes are entered."""

from emptychair.core.game import Sheet
from emptychair.core.markup import Child, tag
from emptychair.core.views.controls import (
    Path,
    button,
    edit,
    grid,
    group,
    note,
    open_sheet,
    quick_button,
    row,
    select,
    set_to,
    switch,
    then_close,
)
from emptychair.core.words import sentence
from emptychair.games.lost_atlas.box.components import PRINTED_HOMES
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS, Role
from emptychair.games.lost_atlas.box.numbers import MAX_VALUE
from emptychair.games.lost_atlas.document.position_format import CITY
from emptychair.games.lost_atlas.state.charters import City
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.figures import flag, with_expansion
from emptychair.games.lost_atlas.views.words.places import possessive

_CITIES = ("conglomerate", "cities")
_STEP = 10


def city_words(position: Position, city: City) -> str:
    value = position.destination_value if city.is_ == "destination" and city.value is None else city.value
    extras = [", its hub"] * city.hub + [", suburb"] * city.suburb
    name = city.name or city.home or sentence(city.is_)
    name += f" {city.is_}" * (bool(city.home) and city.is_ != "city")
    return f"{name}{'' if value is None else f' {value}'}{''.join(extras)}"


def city_list(position: Position) -> Child:
    cities = position.conglomerate.cities or ()
    rows = []
    for index, city in enumerate(cities):
        words, value = city_words(position, city), city.value
        steps = [
            quick_button(
                set_to((*_CITIES, index, "value"), value + step),
                sign,
                aria_label=f"{words}: {sign}{_STEP}",
                disabled=not 0 <= value + step <= MAX_VALUE,
            )
            for sign, step in (("−", -_STEP), ("+", _STEP))
            if value is not None
        ]
        rows.append(tag("div", button(open_sheet("city", index), words, kind="wide"), steps, cls="ec-row"))
    add = (*_CITIES, len(cities))
    new = {
        "City": {"value": 20},
        "Capital": {"is": "capital", "value": 40},
        "Destination": {"is": "destination"},
    }
    landmarks = [
        (
            {
                "is": "landmark",
                "name": name,
                **(
                    {"value": face.value}
                    if (face := position.printed.faces.get(name)) and face.value is not None
                    else {}
                ),
            },
            name,
        )
        for name, landmark in LANDMARKS.items()
        if landmark.order is not None
    ]
    return group(
        "The cities that it reaches",
        rows,
        note("With Overnight, list what lies beyond a city full of your hubs, and set that city to 0.")
        if position.powers.passes_full_cities
        else None,
        note("Wildflower Valley counts only while it lies between two stops.")
        if any(city.name and LANDMARKS[city.name].role is Role.BETWEEN_STOPS for city in cities)
        else None,
        row(button(set_to(add, city), f"+ {name}", kind="wide") for name, city in new.items()),
        select("Add a Landmark", set_to(add), None, [(None, "Choose…"), *landmarks])
        if with_expansion(position)
        else None,
    )


def _kind_field(city: City, path: Path) -> Child:
    """A suburb or Expansive's hub goes only on a basic city, and track that is printed makes a city none."""
    kinds = [("city", "" if city.home in PRINTED_HOMES else city.home, "A basic city")]
    kinds += [("capital", "", "A Capital")]
    for minor, (_, on, _) in PRINTED_HOMES.items():
        kinds += [(on, minor, f"{possessive(minor)} {'home' if on == 'city' else on}")]
    options = [(CITY.write(city._replace(is_=on, home=home)), label) for on, home, label in kinds]
    now = CITY.write(city)
    known = any(value == now for value, _ in options)
    return select("It is", set_to(path), now, options if known else [(now, sentence(city.is_)), *options])


def city_sheet(position: Position, index: int) -> Sheet | None:
    cities = position.conglomerate.cities or ()
    if not 0 <= index < len(cities):
        return None
    city, path = cities[index], (*_CITIES, index)
    flags = [
        switch(
            "Its hub is here", edit("city", index, CITY.write(city._replace(hub=not city.hub))), on=city.hub
        )
        if city.hub or position.hubs_left
        else note("It has no spare hub to put here."),
        flag("Its suburb", (*path, "suburb"), on=city.suburb),
        _kind_field(city, path),
    ]
    remove = button(then_close(edit("city", index, None)), "Remove from the list")
    return Sheet(
        city_words(position, city),
        grid(flags if city.is_ not in ("destination", "landmark") else None, remove),
    )
