"""Upgrading cities."""

from collections.abc import Sequence

from emptychair.core.ranking import require
from emptychair.core.rules import Rule
from emptychair.core.turn import Passed, Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.hexes import Hex, hex_name
from emptychair.games.lost_atlas.hubs import capital_hubs, nearest
from emptychair.games.lost_atlas.legs import Placing, choose_placing
from emptychair.games.lost_atlas.network import card_homes
from emptychair.games.lost_atlas.places import tile_words, where
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.tiles import Tile, upgrades_of


def fitting_upgrades(position: Position, at: Hex, colour: str = "") -> list[Tile]:
    """Those whose legs may point where they do, whatever the supply holds."""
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
    turn: Turn, position: Position, placing: Placing, why: str, *cited: Rule, passed: Sequence[Passed] = ()
) -> Position:
    for index, (at, tile) in enumerate(placing.tiles):
        what, faces = tile_words(position, at, tile)
        text = f"Upgrade {where(position, at)} to a {what}: {faces}."
        if index:
            turn.do(text, "This is the other tile of the pair.", *cited[:1])
        else:
            turn.do(
                text,
                f"{why} {placing.why}".strip(),
                *cited,
                *placing.rules,
                passed=(*passed, *placing.passed),
            )
        turn.mark("laid", hex_name(at))
        turn.mark("upgraded", hex_name(at))
        position = capital_hubs(turn, position.with_hex(at, tile=tile))
    return position


def upgrade(
    turn: Turn,
    position: Position,
    at: Hex,
    why: str,
    rule: Rule,
    colour: str = "",
    passed: Sequence[Passed] = (),
) -> Position:
    placing = choose_placing(turn, position, [((at, tile),) for tile in legal_upgrades(position, at, colour)])
    return put_upgrades(turn, position, placing, why, rule, rules.UPGRADES, passed=passed)


def upgrade_all(
    turn: Turn, position: Position, hexes: Sequence[Hex], why: str, rule: Rule, colour: str = ""
) -> Position | None:
    """Each that can be. Their order is a tie, which shows only when they want the same tile."""
    left, start = list(hexes), position
    while possible := [at for at in left if legal_upgrades(position, at, colour)]:
        at = turn.fork(possible)
        left.remove(at)
        position = upgrade(turn, position, at, why, rule, colour)
    return None if position is start else position


def upgrade_instead(turn: Turn, position: Position) -> Position | None:
    """With no target: its home, or else the nearest city."""
    if homes := [at for at in card_homes(position) if legal_upgrades(position, at)]:
        return upgrade(
            turn, position, turn.fork(homes), "With no target, it upgrades the card's home.", rules.NO_TARGET
        )
    at, passed = nearest(
        turn,
        position,
        lambda at: position.map[at].is_city,
        require(
            rules.UPGRADES,
            lambda at: bool(legal_upgrades(position, at)),
            "no upgrade in the supply fits there.",
        ),
    )
    if at is None:
        return None
    why = "With no target and no home that it can upgrade, it upgrades the nearest city."
    return upgrade(turn, position, at, why, rules.NO_TARGET, passed=passed)
