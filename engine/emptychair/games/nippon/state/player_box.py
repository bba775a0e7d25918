"""What the player tells us once, kept from one game to the next."""

from collections.abc import Mapping
from typing import NamedTuple

from emptychair.games.nippon.box.components import ACTIONS, REGIONS, Tiers
from emptychair.games.nippon.state.position import Kit, Position, Progress, Region, Rulings, Settings, Stage


class PlayerBox(NamedTuple):
    """Their copy's figures, then their settings."""

    kit: Kit = Kit()
    actions: tuple[tuple[str, ...], ...] = ACTIONS
    objectives: Mapping[str, Tiers] = {}
    rulings: Rulings = Rulings()
    settings: Settings = Settings()


def box_of(position: Position) -> PlayerBox:
    """Read off a game what the next one should start with."""
    play = position.play or Progress(Stage.SETUP)
    return PlayerBox(play.kit, position.actions, position.objectives, position.rulings, play.settings)


def new_game(box: PlayerBox) -> Position:
    return Position(
        worker_by_hand=True,
        actions=box.actions,
        rulings=box.rulings,
        objectives=box.objectives,
        region=(Region(unmapped=True),) * REGIONS,
        play=Progress(Stage.SETUP, box.settings, kit=box.kit),
    )
