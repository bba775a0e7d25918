"""The ground, when there is a map: every spatial fact is worked out."""

from functools import partial

from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas import hubs, joining, overlays, rules, rural, stops, track, upgrades
from emptychair.games.lost_atlas.board import CONGLOMERATE
from emptychair.games.lost_atlas.breakthrough import breakthrough
from emptychair.games.lost_atlas.ground import Attempt, Ground
from emptychair.games.lost_atlas.hexes import Hex, hex_name
from emptychair.games.lost_atlas.merger import take_over
from emptychair.games.lost_atlas.network import card_homes, network_of
from emptychair.games.lost_atlas.places import where
from emptychair.games.lost_atlas.position import EXTRA_HUB_COST, Position
from emptychair.games.lost_atlas.ties import settle


def with_home_hubs(position: Position) -> Position:
    """A launched company has a hub on its home, whether or not the document troubles to say so."""
    board, bot = position.map, position.conglomerate
    owners = {minor: it.name for it in position.company if it.operated for minor in it.abilities}
    owners |= dict.fromkeys(bot.minors, CONGLOMERATE)
    for at, cell in board:
        owner = owners.get(cell.home)
        if not owner or cell.has_hub(owner) or len(cell.hubs) >= cell.slots():
            continue
        absorbed_elsewhere = cell.home in bot.minors[2:] and any(
            board[it].has_hub() for it in board.homes(cell.home)
        )
        if not absorbed_elsewhere:
            position = position.with_hex(at, hubs=(*cell.hubs, owner))
    return position


def _settled(attempt: Attempt) -> Attempt:
    return lambda turn, position: settle(turn, position, attempt)


def _lay_yellow(turn: Turn, position: Position, tiles: int) -> Position | None:
    return settle(turn, position, partial(track.lay_yellow, tiles=tiles))


def _upgrade_homes(turn: Turn, position: Position) -> Position | None:
    # Not `card_homes`: once it is absorbed, only one of the two has a hub.
    card = position.conglomerate.card
    homes = position.map.homes(card.minor) if card else []
    return upgrades.upgrade_all(turn, position, homes, "It upgrades both its homes.", rules.TWIN_CITIES)


def _upgrade_port(turn: Turn, position: Position) -> Position | None:
    why = "This is Northern Port's special action."
    return upgrades.upgrade_all(turn, position, card_homes(position), why, rules.NORTHERN_PORT, "purple")


def _upgrade_suburbs(turn: Turn, position: Position) -> Position | None:
    cities = [at for at, cell in position.map if cell.suburb]
    return upgrades.upgrade_all(
        turn, position, cities, "It upgrades every city with a suburb.", rules.SUBURBAN
    )


def _extra_hub_cities(position: Position) -> list[Hex]:
    """Where the 40 hub may be."""
    board, minors = position.map, position.conglomerate.minors
    marked = [at for at in board.hubs_of() if board[at].extra_hub]
    if marked or EXTRA_HUB_COST in position.hubs_left:
        return marked
    later = [at for at in board.hubs_of() if board[at].home not in minors[:2]]
    # A 60 hub goes only on a Capital or an absorbed home, and the 40 goes there only when they are gone.
    elsewhere = [at for at in later if board[at].terrain == "city" and board[at].home not in minors]
    return elsewhere or ([] if position.hubs_left else later)


def _upgrade_extra_hubs(turn: Turn, position: Position) -> Position | None:
    def option(at: Hex) -> Option:
        return Option(hex_name(at), where(position, at))

    cities = card_homes(position)
    if possible := [at for at in _extra_hub_cities(position) if at not in cities]:
        text = "Which of its hubs came from the 40 space?"
        cities.append(turn.ask("Expansive hub", text, rules.EXPANSIVE, possible, option))
        position = position.with_hex(cities[-1], extra_hub=True)
    why = "It upgrades every city with an Expansive hub."
    return upgrades.upgrade_all(turn, position, cities, why, rules.EXPANSIVE)


def _absorb_minors(turn: Turn, position: Position) -> Position:
    while position.hubs_left:
        reached = network_of(position).places(position.map)
        homes = sorted(position.unlaunched_homes & reached)
        if not homes:
            break
        at = turn.fork(homes)
        minor, home = position.map[at].home, where(position, at)
        if not position.map[at].has_hub():
            position = hubs.with_hub(position, at, position.hubs_left[0])
        position = take_over(turn, position, minor, home)
        # The new hub, or the Minor's ability, may have brought a Capital within reach.
        position = hubs.capital_hubs(turn, position) if position.hubs_left else position
    return position


def _hubs_then_minors(turn: Turn, position: Position) -> Position:
    position = _capital_hubs(turn, position)
    return settle(
        turn, position, _absorb_minors, "No rule says which homes get its hubs. Which do you choose?"
    )


def _capital_hubs(turn: Turn, position: Position) -> Position:
    return settle(turn, position, hubs.capital_hubs)


ON_MAP = Ground(
    join_homes=joining.join_homes,
    capital_hubs=_capital_hubs,
    lay_yellow=_lay_yellow,
    upgrade_instead=_settled(upgrades.upgrade_instead),
    breakthrough=_settled(breakthrough),
    place_extra_hub=_settled(hubs.extra_hub),
    upgrade_extra_hubs=_settled(_upgrade_extra_hubs),
    upgrade_homes=_settled(_upgrade_homes),
    upgrade_port=_settled(_upgrade_port),
    upgrade_suburbs=_settled(_upgrade_suburbs),
    place_suburb=_settled(hubs.suburb),
    raise_mountains=overlays.raise_mountains,
    buy_track=_settled(rural.buy_track),
    absorb_minors=_hubs_then_minors,
    stops=stops.network_stops,
    best_open_city=stops.best_open_city,
    swap_mirage=stops.swap_mirage,
)
