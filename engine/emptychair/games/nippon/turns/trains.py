"""The Automa's Trains action."""

from emptychair.core.messages import Message, message
from emptychair.core.turn import Option
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import TRAIN_SPACES, TRAINS
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.turns.facts import Facts
from emptychair.games.nippon.turns.regions import choose_region


class _Build:
    rule = rules.PLACE_TRAIN

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self._asked: set[int] = set()

    def obstacle(self, index: int) -> Message | None:
        free = self.facts.position.region[index].trains.free
        return None if free else message("train_spaces_taken")

    def look(self, index: int, *, contested: bool) -> bool:
        facts, region = self.facts, self.facts.position.region[index]
        lead_unknown = facts.leads(index) is None
        if index in self._asked or not (region.unchecked or (contested and lead_unknown)):
            return False
        self._asked.add(index)
        # One question settles both the lead and the room, since most such turns need no other.
        if lead_unknown:
            text = facts.about(index, "ask_lead")
            options = {
                "free": message("i_lead_with_room" if region.unchecked else "i_lead"),
                "leads": message("it_leads_with_room" if region.unchecked else "it_leads"),
            }
        else:
            text, options = facts.about(index, "ask_train_space"), {"free": message("yes")}
        if region.unchecked:
            options["full"] = message("no_train_space")
        answer = facts.turn.ask(
            f"train-{index + 1}", text, rules.FIRST_REGION, options, lambda it: Option(it, options[it])
        )
        if answer == "full":
            trains = region.trains._replace(you=TRAIN_SPACES - region.trains.automa)
            facts.learn(index, region._replace(trains=trains))
        else:
            facts.told_leads[index] = answer == "leads"
        return True


def could_build(position: Position) -> bool:
    """Say whether a Train gets placed, with every unknown fact in its favour."""
    return position.automa.trains != 0 and any(region.trains.free for region in position.region)


def build_train(facts: Facts) -> Position:
    turn, left = facts.turn, facts.position.automa.trains
    if left == 0 or (left is None and could_build(facts.position) and not facts.ask_trains_left()):
        turn.do("places_nothing", "no_trains", rules.NO_TRAINS)
        return facts.position
    index = choose_region(facts, _Build(facts))
    position = facts.position
    if index is None:
        return position
    turn.report["action"] = TRAINS
    turn.do(facts.about(index, "put_train", placed=TRAINS), "train_adds", rules.PLACE_TRAIN)
    region, left = position.region[index], position.automa.trains
    built = region._replace(trains=region.trains.after_it_builds())
    return position.with_region(index, built).with_automa(trains=left and left - 1)
