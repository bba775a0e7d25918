"""The sheets that change a position, in an example and in a game alike."""

from emptychair.core.game import Panel, Sheet
from emptychair.core.views.controls import set_to
from emptychair.games.nippon.box.components import COLOURS, OBJECTIVES
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.views.sheets import automa, goals, objectives, regions


def sheet(position: Position, panel: Panel) -> Sheet | None:
    in_play = range(len(position.region))
    match panel:
        case ("token",):
            return automa.token_sheet(position)
        case ("priority", *_):
            return automa.colour_order(
                "Priority", panel, len(COLOURS), lambda it: set_to(["automa", "priority"], it)
            )
        case ("hiring", int(index)) if index in range(len(position.actions)):
            return automa.hiring_sheet(position, index)
        case ("actions",):
            return automa.actions_sheet(position)
        case ("supply",):
            return Sheet("What the Automa has left", automa.supply_fields(position))
        case ("trains", int(index)) if index in in_play:
            return regions.trains_sheet(position, index)
        case ("region", int(index)) if index in in_play:
            return regions.region_sheet(position, index)
        case ("space", int(index), int(market), int(at)) if index in in_play:
            spaces = position.region[index].markets[market : market + 1]
            return (
                regions.space_sheet(position, index, market, at)
                if spaces and at in range(len(spaces[0]))
                else None
            )
        case ("goals",):
            return goals.solo_goals_sheet(position)
        case ("objectives",):
            return objectives.list_sheet(position)
        case ("objective", str(name)) if name in OBJECTIVES:
            return objectives.objective_sheet(position, name)
        case ("common-goals",):
            return goals.common_goals_sheet(position)
        case ("players",):
            return goals.players_sheet(position)
    return None
