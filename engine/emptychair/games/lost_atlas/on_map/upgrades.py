"""Upgrading cities."""

from collections.abc import Sequence

from emptychair.core.messages import Saying, message
from emptychair.core.ranking import Criterion, require
from emptychair.core.rules import Rule
from emptychair.core.turn import Passed, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.box.numbers import EXTRA_HUB_COST
from emptychair.games.lost_atlas.box.tiles import Tile, upgrades_of
from emptychair.games.lost_atlas.on_map.legs import Placing, choose_placing
from emptychair.games.lost_atlas.on_map.sites import nearest, open_capital, place_option
from emptychair.games.lost_atlas.state.network import card_homes
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.hubs import capital_hubs


def fitting_upgrades(position: Position, at: Hex, colour: str = "") -> list[Tile]:
    """List the upgrades whose legs may point where they do, whatever the supply holds."""
    board, bridges = position.map, bool(position.powers.bridges)
    track = board.tracks.get(at)
    return (
        [tile for tile in upgrades_of(track, colour) if board.fits(at, tile, bridges=bridges)]
        if track
        else []
    )


def legal_upgrades(position: Position, at: Hex, colour: str = "") -> list[Tile]:
    return [tile for tile in fitting_upgrades(position, at, colour) if position.map.left(tile.kind)]


def put_upgrades(
    turn: Turn, position: Position, placing: Placing, why: Saying, *cited: Rule, passed: Sequence[Passed] = ()
) -> Position:
    for index, (at, tile) in enumerate(placing.tiles):
        what = message("upgrade", at=at, tile=tile)
        if index:
            turn.do(what, "other_of_pair", *cited[:1])
        else:
            turn.do(what, [why, placing.why], *cited, *placing.rules, passed=(*passed, *placing.passed))
        position = capital_hubs(turn, position.with_hex(at, tile=tile), open_capital)
    return position


def upgrade(
    turn: Turn,
    position: Position,
    at: Hex,
    why: Saying,
    rule: Rule,
    colour: str = "",
    passed: Sequence[Passed] = (),
) -> Position:
    placing = choose_placing(turn, position, [((at, tile),) for tile in legal_upgrades(position, at, colour)])
    return put_upgrades(turn, position, placing, why, rule, rules.UPGRADES, passed=passed)


def upgrade_all(
    turn: Turn, position: Position, hexes: Sequence[Hex], why: Saying, rule: Rule, colour: str = ""
) -> Position | None:
    """Upgrade each that can be. Their order is a tie, which shows only if they want one tile."""
    left, start = list(hexes), position
    while possible := [at for at in left if legal_upgrades(position, at, colour)]:
        at = turn.fork(possible)
        left.remove(at)
        position = upgrade(turn, position, at, why, rule, colour)
    return None if position is start else position


def upgrade_instead(turn: Turn, position: Position) -> Position | None:
    """With no target, upgrade its home, or else the nearest city."""
    if homes := [at for at in card_homes(position) if legal_upgrades(position, at)]:
        return upgrade(turn, position, turn.fork(homes), "upgrades_home_instead", rules.NO_TARGET)
    fits: Criterion[Hex] = require(
        rules.UPGRADES, lambda at: bool(legal_upgrades(position, at)), "no_upgrade_fits"
    )
    found = nearest(turn, position, lambda at: position.map[at].is_city, fits)
    if found is None or found.site.at is None:
        return None
    return upgrade(
        turn, position, found.site.at, "upgrades_nearest_instead", rules.NO_TARGET, passed=found.passed
    )


def upgrade_homes(turn: Turn, position: Position) -> Position | None:
    # Not `card_homes`: once it is absorbed, only one of the two has a hub.
    card = position.conglomerate.card
    homes = position.map.homes(card.minor) if card else []
    return upgrade_all(turn, position, homes, "upgrades_both_homes", rules.TWIN_CITIES)


def upgrade_port(turn: Turn, position: Position) -> Position | None:
    why = message("special_of", minor="Northern Port")
    return upgrade_all(turn, position, card_homes(position), why, rules.NORTHERN_PORT, "purple")


def upgrade_suburbs(turn: Turn, position: Position) -> Position | None:
    cities = [at for at, cell in position.map if cell.suburb]
    return upgrade_all(turn, position, cities, "upgrades_suburbs", rules.SUBURBAN)


def _extra_hub_cities(position: Position) -> list[Hex]:
    """List where the 40 hub may be."""
    board, minors = position.map, position.conglomerate.minors
    marked = [at for at in board.hubs_of() if board[at].extra_hub]
    if marked or EXTRA_HUB_COST in position.hubs_left:
        return marked
    later = [at for at in board.hubs_of() if board[at].home not in minors[:2]]
    # A 60 hub goes only on a Capital or an absorbed home, and the 40 goes there only when they are gone.
    elsewhere = [at for at in later if board[at].terrain == "city" and board[at].home not in minors]
    return elsewhere or ([] if position.hubs_left else later)


def upgrade_extra_hubs(turn: Turn, position: Position) -> Position | None:
    cities = card_homes(position)
    if possible := [at for at in _extra_hub_cities(position) if at not in cities]:
        cities.append(
            turn.ask("Expansive hub", "ask_which_extra_hub", rules.EXPANSIVE, possible, place_option)
        )
        position = position.with_hex(cities[-1], extra_hub=True)
    return upgrade_all(turn, position, cities, "upgrades_expansive_cities", rules.EXPANSIVE)
