"""What a correction changed, in the player's words."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from emptychair.core.words import counted, listed, sentence
from emptychair.games.lost_atlas.box.hexes import Hex, hex_name, sides_text
from emptychair.games.lost_atlas.state.board import Cell
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.painting import MAP_SHIFT
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.cities import city_words
from emptychair.games.lost_atlas.views.figures import stack_words
from emptychair.games.lost_atlas.views.words.places import possessive, train_name

T = TypeVar("T")

_MOST_HEXES = 8

_FIGURES: dict[str, Callable[[Position], object]] = {
    "Its Minors": lambda it: it.conglomerate.minors,
    "Its treasury": lambda it: f"{it.conglomerate.treasury}{' or more' * it.conglomerate.at_least}",
    "Its price": lambda it: it.conglomerate.price,
    "Its train": lambda it: it.conglomerate.train,
    "Its card": lambda it: it.conglomerate.card and str(it.conglomerate.card),
    "Cards in its deck": lambda it: it.conglomerate.deck and len(it.conglomerate.deck),
    "Cards that it has played": lambda it: len(it.conglomerate.played),
    "Its spare hubs": lambda it: it.hubs_left,
    "Shares in its treasury": lambda it: it.conglomerate.shares,
    "Shares under its charter": lambda it: it.under_charter,
    "Its shares that you hold": lambda it: it.you.conglomerate_shares,
    "Landmarks that it has used": lambda it: it.conglomerate.used,
    "It has a Pullman Car": lambda it: it.conglomerate.pullman,
    "A Pullman Car adds": lambda it: it.printed.pullman_value,
    "Your cash": lambda it: it.you.cash,
    "Cycle": lambda it: it.cycle,
    "Round": lambda it: it.round,
    "Event": lambda it: it.event,
    "Top of the stack": lambda it: stack_words(it.train_stack),
    "Trains in the bank pool": lambda it: tuple(map(train_name, it.pool_trains)),
    "The operating company": lambda it: it.operating,
    "You are bankrupt": lambda it: it.you.bankrupt,
    "Any Minor can be launched, whatever the columns": lambda it: it.settings.any_minor,
    "Best train bought": lambda it: it.best_train,
    "Phase": lambda it: it.phase,
    "Destinations pay": lambda it: " / ".join(map(str, it.printed.destinations)),
    "Target": lambda it: "the best kind first" if it.settings.kind_first else "the nearest",
    "We choose ties for you": lambda it: it.settings.choose_for_me,
    "Landmarks expansion": lambda it: it.landmarks,
    "Adaptive is in this game": lambda it: it.adaptive,
    "Minors dealt to the columns": lambda it: sum(it.columns, ()),
    "Map pieces": lambda it: len(it.pieces),
    "The view is turned by": lambda it: f"{it.settings.view}°",
}
_OF_A_COMPANY: dict[str, Callable[[Company], object]] = {
    "price": lambda it: it.price,
    "your shares": lambda it: it.your_shares,
    "the Conglomerate's shares": lambda it: it.conglomerate_shares,
    "shares in the bank pool": lambda it: it.pool_shares,
    "treasury": lambda it: it.treasury,
    "trains": lambda it: "not known" if it.trains is None else tuple(map(train_name, it.trains)),
    "spare hubs": lambda it: "as the map leaves" if it.hubs_left is None else it.hubs_left,
    "has a Pullman Car": lambda it: it.pullman,
    "Minors": lambda it: it.minors,
    "has operated": lambda it: it.operated,
    "is a Major": lambda it: it.major,
    "Direct-to-Major": lambda it: it.direct,
}
_OF_A_HEX: dict[str, Callable[[Cell], object]] = {
    "terrain": lambda it: it.name or it.terrain,
    "home of": lambda it: it.home,
    "track": lambda it: str(it.track) if it.track and it.symbol else None,
    "hubs": lambda it: it.hubs,
    "hubs in the far stop": lambda it: it.far_hubs,
    "Expansive's hub": lambda it: it.extra_hub,
    "suburb": lambda it: it.suburb,
    "mountain overlay": lambda it: it.overlay,
    "exits": lambda it: it.exits and sides_text(it.exits),
    "revenue": lambda it: it.value,
    "train": lambda it: it.train,
    "routes end here": lambda it: it.dead_end,
    "one stop with": lambda it: it.part_of and hex_name(it.part_of),
}


def _spoken(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return listed(value) or "none"
    return "none" if value in (None, "") else str(value)


def _changed(readings: Mapping[str, Callable[[T], object]], before: T, after: T) -> Iterator[tuple[str, str]]:
    for name, read in readings.items():
        if (was := _spoken(read(before))) != (now := _spoken(read(after))):
            yield name, f"{was} → {now}"


def _parts(subject: str, changed: Iterable[tuple[str, str]]) -> list[str]:
    parts = "; ".join(f"{name} {change}" for name, change in changed)
    return [f"{subject}: {parts}."] if parts else []


def _hexes(before: Position, after: Position) -> Iterator[str]:
    was, now = before.map.cells, after.map.cells
    shifted: dict[Hex, Cell] = {
        at + MAP_SHIFT: cell._replace(part_of=cell.part_of and cell.part_of + MAP_SHIFT)
        for at, cell in was.items()
    }
    if was and shifted.items() <= now.items():
        was = shifted
        yield "Every hex has a new name, to make room."
    changed = [at for at in {**was, **now} if was.get(at) != now.get(at)]
    if len(changed) > _MOST_HEXES:
        yield f"The map: {counted(len(changed), 'hex', 'hexes')} changed."
        return
    for at in changed:
        if at not in was:
            yield f"{hex_name(at)} is added to the map: {now[at].terrain}."
        elif at not in now:
            hubs = listed((*was[at].hubs, *was[at].far_hubs))
            yield f"{hex_name(at)} is off the map{f', with the hubs of {hubs}' if hubs else ''}."
        else:
            yield from _parts(hex_name(at), _changed(_OF_A_HEX, was[at], now[at])) or [
                f"{hex_name(at)} is changed."
            ]


def _companies(before: Position, after: Position) -> Iterator[str]:
    was, now = ({company.name: company for company in it.company} for it in (before, after))
    for name in {**was, **now}:
        if name in was and name in now:
            yield from _parts(name, _changed(_OF_A_COMPANY, was[name], now[name]))
        else:
            yield f"{name} is {'now' if name in now else 'no longer'} a company of yours."


def _cities(before: Position, after: Position) -> Iterator[str]:
    was, now = (list(it.conglomerate.cities or ()) for it in (before, after))
    gone = []
    for city in was:
        if city in now:
            now.remove(city)
        else:
            gone.append(city)
    words = [listed(city_words(after, city) for city in cities) for cities in (gone, now)]
    if gone and now:
        yield f"Its cities: {words[0]} → {words[1]}."
    elif gone or now:
        yield f"Its cities: {words[0] or words[1]} is {'removed' if gone else 'added'}."


def _markers(position: Position) -> dict[str, Company]:
    return {name: position.find_company(name) for name in position.company_names}


def differences(before: Position, after: Position) -> Iterator[str]:
    yield from _hexes(before, after)
    yield from _cities(before, after)
    yield from _companies(before, after)
    yield from (f"{name}: {change}." for name, change in _changed(_FIGURES, before, after))
    was, now = _markers(before), _markers(after)
    for name, marker in now.items():
        shares_price = sum(it.price == marker.price for it in now.values()) > 1
        if name in was and marker.arrived not in (None, was[name].arrived) and shares_price:
            yield f"{possessive(name)} marker goes under the others there."
    for tile, values in after.printed.revenues.items():
        if values != before.printed.revenues.get(tile):
            yield f"{sentence(tile)} revenue: {listed(values)}."
    if before.printed.revenues and not after.printed.revenues:
        yield "Printed revenues are ours again."
    if before.round != after.round and after.is_live_game:
        yield "Nobody has had a turn in it yet."
