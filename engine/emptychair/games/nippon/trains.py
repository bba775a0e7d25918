"""The Automa's Trains action."""

from emptychair.core.turn import Option
from emptychair.games.nippon import rules
from emptychair.games.nippon.components import TRAIN_INFLUENCE, TRAIN_SPACES, TRAINS
from emptychair.games.nippon.position import Position
from emptychair.games.nippon.regions import choose_region, lead_question
from emptychair.games.nippon.table import Table


class _Build:
    rule = rules.PLACE_TRAIN

    def __init__(self, table: Table) -> None:
        self.table = table
        self._asked: set[int] = set()

    def obstacle(self, index: int) -> str:
        free = self.table.position.region[index].trains.free
        return "" if free else f"all {TRAIN_SPACES} of its Train spaces are taken."

    def look(self, index: int, *, contested: bool) -> bool:
        table, region = self.table, self.table.position.region[index]
        lead_unknown = table.leads(index) is None
        if index in self._asked or not (region.unchecked or (contested and lead_unknown)):
            return False
        self._asked.add(index)
        # One question settles both the lead and the room, since most such turns need no other.
        if lead_unknown:
            text, room = lead_question(table, index), ", and a Train space is empty" * region.unchecked
            options = {"free": f"I lead or tie{room}", "leads": f"The Automa leads{room}"}
        else:
            text = f"Does {table.position.region_name(index)} have an empty Train space?"
            options = {"free": "Yes"}
        if region.unchecked:
            options["full"] = "No Train space is empty"
        answer = table.turn.ask(
            f"train-{index + 1}", text, rules.FIRST_REGION, options, lambda it: Option(it, options[it])
        )
        if answer == "full":
            trains = region.trains._replace(you=TRAIN_SPACES - region.trains.automa)
            table.learn(index, region._replace(trains=trains))
        else:
            table.told_leads[index] = answer == "leads"
        return True


def could_build(position: Position) -> bool:
    """Whether a Train gets placed, with every unknown fact in its favour."""
    return position.automa.trains != 0 and any(region.trains.free for region in position.region)


def build_train(table: Table) -> Position:
    turn, left = table.turn, table.position.automa.trains
    if left == 0 or (left is None and could_build(table.position) and not table.ask_trains_left()):
        turn.do("It places nothing.", "It has no Trains left.", rules.NO_TRAINS)
        return table.position
    index = choose_region(table, _Build(table))
    position = table.position
    if index is None:
        return position
    turn.report["action"] = turn.marks["placed"] = TRAINS
    turn.do(
        f"Put an Automa Train on the topmost empty Train space of {position.region_name(index)}.",
        f"The Train adds {TRAIN_INFLUENCE} to its Influence there.",
        rules.PLACE_TRAIN,
    )
    region, left = position.region[index], position.automa.trains
    built = region._replace(trains=region.trains.after_it_builds())
    return position.with_region(index, built).with_automa(trains=left and left - 1)
