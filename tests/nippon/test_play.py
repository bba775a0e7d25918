import re
from copy import deepcopy
from random import Random

import pytest

from emptychair import games
from emptychair.core.example import read_case
from tests.nippon import reference
from tests.nippon.on_phone import PRIORITY, REGIONS, TILES, begun, copy_markets
from tests.phone import Phone

ROWS = [[1, 2, 3], [3, 4, 5], [5, 6, 7]]
SIDES = ["left", "right"]


class Tabletop:
    """The real game, kept by the plain rules, and a player who answers truthfully from it."""

    def __init__(self, random, phone, *, tracking):
        self.random, self.phone, self.tracking = random, phone, tracking
        self.period, self.trains, self.rows = 1, 5, deepcopy(ROWS)
        self.regions = []
        for colour in REGIONS:
            markets = [
                [
                    {"good": good, "printed": printed}
                    for good, printed in zip(random.sample(tile, 4), random.sample(range(4), 4), strict=True)
                ]
                for tile in TILES
            ]
            self.regions.append({"colour": colour, "trains": {"you": 0, "automa": 0}, "markets": markets})

    def your_turn(self):
        index, m, s = (self.random.randrange(size) for size in (4, 2, 4))
        region, value = self.regions[index], self.random.randint(1, 7)
        market = region["markets"][m]
        held = sum("you" in it or "automa" in it for it in market)
        there = market[s].get("you", market[s].get("automa"))
        if self.random.random() < 0.2 and sum(region["trains"].values()) < 3:
            region["trains"]["you"] += 1
            entry = ("trains", index), ("set", ["region", index, "trains", "you"], region["trains"]["you"])
        elif value > there if there else held < 2:
            market[s].pop("automa", None)
            market[s]["you"] = value
            shown = TILES[m].index(market[s]["good"])
            place = {"region": index + 1, "market": SIDES[m], "space": shown + 1, "you": value}
            entry = ("space", index, m, shown), ("edit", "token", place)
        else:
            return
        if self.tracking:
            self.phone.tap("open", *entry[0])
            self.phone.tap("last", *entry[1])

    def automa_turn(self, icon):
        automa = {"token": {"icon": icon}, "trains": self.trains, "rows": self.rows}
        automa["priority"] = self.phone.position["automa"]["priority"]
        outcome = reference.turn(
            {"period": self.period, "hiring": [[]] * 5, "automa": automa, "region": self.regions}
        )
        self.phone.tap("move", "reveal", icon)
        self.answer_all()
        region = next((it for it in self.regions if it["colour"] == outcome.get("region")), None)
        if outcome["action"] == "trains":
            region["trains"]["automa"] += 1
            self.trains -= 1
        elif region:
            market = region["markets"][outcome["market"] - 1]
            if outcome["removed"]:
                del market[outcome["removed_space"] - 1]["you"]
            market[outcome["space"] - 1]["automa"] = outcome["token"]
            next(row for row in self.rows[self.period - 1 :] if row).remove(outcome["token"])
            # The phone lists a market as its tile does, and the table has it turned.
            m = outcome["market"] - 1
            for key in {"space", "removed_space"} & set(outcome):
                outcome[key] = TILES[m].index(market[outcome[key] - 1]["good"]) + 1
            good = TILES[m][outcome["space"] - 1].title()
            assert f"{outcome['token']} on the {good} space in the {SIDES[m]} market" in self.phone.said
        return outcome

    def answer_all(self):
        while self.phone.asked:
            self.phone.answer(*self.truth(*self.phone.asked.split("-")))

    def truth(self, kind, *where):
        if kind == "trains":
            return [5]
        if kind == "row":
            return [*ROWS[int(where[0]) - 1], "done"]
        region = self.regions[int(where[0]) - 1]
        leads = reference.influence(region, "automa") > reference.influence(region, "you")
        if kind == "train":
            return ["full" if sum(region["trains"].values()) == 3 else "leads" if leads else "free"]
        if kind in ("lead", "place"):
            return ["count" if kind == "place" else "no" if leads else "yes"]
        if kind == "check":
            return self.first_difference(region)
        if kind in ("leftmost", "leaving"):
            offered = [tap[2] for tap in self.phone.offered("answer")]
            names = [f"{SIDES[m]}-{it['good']}" for m in (0, 1) for it in region["markets"][m]]
            return [min(offered, key=names.index)]
        m = int(where[1]) - 1
        if kind == "tile":
            return ["-".join(TILES[m])]
        printed = {it["good"]: str(it["printed"]) for it in region["markets"][m]}
        values = [printed[good] for good in TILES[m]]
        return [values[int(where[2]) - 1] if where[2:] else "".join(values)]

    def first_difference(self, region):
        shown = self.phone.page.text
        if f"My Trains here: {region['trains']['you']}" not in shown:
            return ["trains", region["trains"]["you"]]
        for side, market in zip(SIDES, region["markets"], strict=True):
            for space in market:
                label = (
                    f"Change {side} market: {space['good'].title()}, printed ({space['printed']}|unknown), "
                )
                assert re.search(label, shown)
                if "you" in space and not re.search(f"{label}your {space['you']}", shown):
                    return [f"{side}-{space['good']}", f"you-{space['you']}"]
        return ["right"]


def shared_outcome(phone):
    (outcome,) = read_case(phone.entry["example"], games.find).solve()["outcomes"]
    return outcome


@pytest.mark.parametrize("tracking", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_follows_the_table(seed, tracking):
    random, phone = Random(seed), begun(tracking=tracking)
    table = Tabletop(random, phone, tracking=tracking)
    for index in range(4 * tracking):
        phone.tap("move", "copy_region", index)
        table.answer_all()
    for table.period in (1, 2, 3):
        for _ in range(9):
            table.your_turn()
            outcome = table.automa_turn(random.choice(["trains", "local-markets", "local-markets", "ships"]))
            assert shared_outcome(phone) == outcome
            assert ("Put " in phone.said) == (outcome["action"] != "none")
            assert outcome["action"] == "none" or f"of the {outcome['region']} Region." in phone.said
            if tracking:
                asked = {key.split("-")[0] for key in phone.entry.get("answers", {})}
                assert asked <= {"row", "trains", "leftmost", "leaving"}
        phone.tap("move", "reshuffle")
        phone.reopen()
        table.your_turn()
        phone.tap("move", "end_period")
        table.answer_all()
        scored = reference.scoring({"period": table.period, "region": table.regions})
        assert f"Score {scored['you']} points" in phone.said
        assert shared_outcome(phone) == scored
    phone.tap("move", "check_goals")
    phone.answer("yes")
    phone.tap("set", ["final", "favors", "ships"], {"level": 2})
    phone.tap("move", "finish")
    phone.answer(190, 7, 10, 5)
    assert "Your final score is 210. Your title is Brilliant." in phone.said
    assert shared_outcome(phone) == {"won": True, "score": 210, "title": "Brilliant"}


def test_a_missed_goal_loses_without_final_scoring():
    phone = begun()
    phone.tap("open", "goals")
    phone.tap("edit", "add Solo Goal", "Ships")
    phone.tap("open")
    for _ in range(3):
        phone.tap("move", "end_period")
        phone.answer(*["absent"] * 4)
    phone.tap("move", "check_goals")
    assert phone.said == "You lose. Game over"
    assert "You missed Ships" in phone.page.text


def test_final_scoring_follows_corrected_figures_and_keeps_them():
    phone = begun()
    phone.send("set", ["play", "stage"], "final")
    phone.tap("set", ["final", "favors", "ships"], {"level": 2})
    phone.tap("set", ["final", "favors", "ships", "reached"], 2)
    phone.tap("open", "objectives")
    phone.tap("open", "objective", "ships")
    higher = ["number", "edit", "Final Scoring", "ships", {"threshold": 2}]
    phone.enter(higher, "1")
    assert phone.said == "The thresholds must rise, but 1 follows 2."
    phone.enter(higher, "4")
    phone.enter([*higher[:-1], {"threshold": 2, "Favor": 2}], "17")
    phone.tap("open")
    phone.tap("move", "finish")
    phone.answer(100, 0, 0)
    assert "4+ built" in phone.page.text, "The old answer, 2–4 built, now spans two thresholds."
    phone.answer(4)
    phone.answer("yes")
    assert "Your final score is 117." in phone.said
    assert shared_outcome(phone)["score"] == 117
    second = Phone("nippon", shelf=phone.shelf)
    second.tap("open", "menu")
    second.tap("open", "objectives")
    second.tap("open", "objective", "ships")
    second.tap("edit", "our figures for", "ships")
    assert "objectives" not in second.position


def test_told_places_score_as_printed():
    phone = begun()
    phone.send("set", ["period"], 2)
    phone.tap("move", "end_period")
    phone.answer("1=", "2=", "1==", "3")
    assert f"Score {14 + 6 + 10 + 3} points" in phone.said


def test_a_workers_token_is_one_tap_and_acts_on_a_second():
    phone = begun()
    phone.tap("move", "reveal", "workers", "right")
    assert not phone.asked
    assert "the leftmost, if tied" in phone.said
    phone.tap("move", "reshuffle")
    phone.send("set", ["automa", "priority"], PRIORITY[::-1])
    phone.tap("move", "act", "trains")
    phone.answer(6, "free")
    assert phone.said.startswith("Put an Automa Train on the topmost empty Train space of the blue Region.")
    assert phone.position["automa"]["priority"] == PRIORITY[::-1]
    assert ["move", "act", "trains"] not in phone.page.taps


def test_the_arrow_ruling_can_be_switched():
    phone = begun()
    phone.tap("open", "menu")
    phone.tap("set", ["rulings", "arrow"], "furthest")
    phone.tap("move", "reveal", "workers", "right")
    assert "the rightmost, if tied" in phone.said


def test_who_leads_is_asked_again_on_every_turn():
    phone = begun()
    phone.tap("move", "reveal", "trains")
    phone.answer(6, "free")
    for _ in range(2):
        phone.tap("move", "reveal", "trains")
        assert "Who leads in the blue Region?" in phone.page.text
        phone.answer("leads", "free")
        assert "of the red Region" in phone.said


def test_turning_tracking_on_does_not_trust_what_was_last_seen():
    phone = begun()
    phone.tap("move", "reveal", "local-markets")
    phone.answer(1, 2, "done")
    copy_markets(phone)
    phone.answer("right", 1, 3)
    phone.send("set", ["play", "tracking"], True)
    phone.tap("move", "reveal", "local-markets")
    assert phone.asked == "lead-2"


def first_sale(value):
    """As far as the check of the blue Region."""
    phone = begun()
    phone.tap("move", "reveal", "local-markets")
    phone.answer(value, "done")
    copy_markets(phone)
    return phone


def test_a_first_sale_asks_only_for_the_printed_values_that_decide_it():
    phone = first_sale(1)
    phone.answer("right")
    assert "What is printed on the Paper space in the left market of the blue Region?" in phone.page.text
    phone.answer(1, 3)
    assert "Put the Automa's 1 on the Cotton space in the left market of the blue Region." in phone.said
    assert "breaks the tie" not in phone.page.text


def test_replacing_needs_no_printed_value():
    phone = first_sale(2)
    phone.answer("right-paper", "you-1", "right")
    assert "Put the Automa's 2 on the Paper space in the right market" in phone.said


@pytest.mark.parametrize("good", ["paper", "cotton"])
def test_which_of_two_equal_tokens_is_further_left_is_asked(good):
    phone = first_sale(3)
    phone.answer("left-paper", "you-2", "left-cotton", "you-2", "right", f"left-{good}")
    assert f"Put the Automa's 3 on the {good.title()} space in the left market" in phone.said
    assert shared_outcome(phone)["space"] == TILES[0].index(good) + 1


@pytest.mark.parametrize("good", ["bento", "bulbs"])
def test_which_of_two_equal_tokens_is_pushed_out_is_asked(good):
    phone = first_sale(4)
    phone.answer("left-bento", "you-3", "left-bulbs", "you-3", "right", 1, 3, f"left-{good}")
    assert f"Take your 3 off the {good.title()} space in the left market." in phone.said


def test_the_markets_need_not_be_copied():
    phone = begun()
    phone.tap("move", "reveal", "local-markets")
    phone.answer(2, 3, "done", "skip", "no", "skip", "yes")
    assert "Put the Automa's 2 on Cotton or Paper in the red Region" in phone.said
    assert shared_outcome(phone) == {
        "hiring_space": 5,
        "action": "local-markets",
        "token": 2,
        "region": "red",
    }
    assert phone.position["automa"]["rows"][0] == [3]


@pytest.mark.parametrize(
    ("value", "limit"),
    [
        (1, "Pass over a market that already holds 2 tokens."),
        (2, "only if the lowest token is yours and below 2."),
    ],
)
def test_a_player_who_finds_the_space_is_told_of_the_two_token_limit(value, limit):
    phone = begun()
    phone.tap("move", "reveal", "local-markets")
    phone.answer(value, "done", "skip", "yes")
    assert limit in phone.said


def test_its_token_can_be_corrected_in_a_region_that_was_never_copied():
    phone = begun()
    phone.tap("open", "region", 1)
    phone.tap("move", "copy_region", 1)
    copy_markets(phone)
    phone.answer(1, "1320", 1, "1320", "left-paper", "automa-2", "right")
    phone.tap("move", "reveal", "trains")
    phone.answer(6)
    assert "Who leads in the blue Region?" in phone.page.text


def test_the_next_game_keeps_what_was_read_off_the_components():
    first = begun()
    first.tap("move", "reveal", "local-markets")
    first.answer(2, 1, "done")
    copy_markets(first)
    first.answer("right", 1, 3)
    first.tap("move", "reveal", "trains")
    first.answer(4, "free")
    second = Phone("nippon", shelf=first.shelf)
    second.tap("move", "copy_setup")
    second.answer(*REGIONS, *PRIORITY[:5])
    assert second.position["automa"] == {"priority": PRIORITY, "trains": 4, "rows": [[1, 2], "?", "?"]}
    second.tap("move", "reveal", "local-markets")
    assert second.asked == "tile-2-1"


def test_drawn_tokens_come_once_a_pile_and_undo_never_redraws():
    phone, icons = begun(), ["factory", "mining", "ships", "contracts"]
    phone.send("edit", "Action tokens", [{"icon": icon} for icon in icons])
    phone.send("set", ["play", "drawing"], True)
    for _ in range(3):
        priority, drawn = phone.position["automa"]["priority"], []
        for left in reversed(range(len(icons))):
            phone.tap("move", "draw")
            said = phone.said
            assert f"Colour order: {', '.join(priority)}." in said
            assert ("new Priority" in said) == (left == 0)
            drawn.append(phone.position["automa"]["token"]["icon"])
            phone.tap("undo")
            phone.reopen()
            phone.tap("move", "draw")
            assert phone.said == said
        assert sorted(drawn) == sorted(icons)
        assert shared_outcome(phone)["priority"] == phone.position["automa"]["priority"] != priority


def test_it_learns_the_size_of_the_pile_and_reminds_you_to_reshuffle():
    phone = begun()
    for tap in [("reveal", "ships")] * 3 + [("reshuffle",)] + [("reveal", "ships")] * 3:
        assert "If the pile is empty" not in phone.page.text
        phone.tap("move", *tap)
    assert "If the pile is empty" in phone.page.text


def test_a_third_token_that_the_rules_forbid_is_accepted_with_a_warning():
    phone = begun(tracking=True)
    phone.tap("move", "copy_region", 0)
    copy_markets(phone)
    phone.answer(1, "1320", 1, "1320", "right")
    for space in (1, 2, 3):
        phone.send("edit", "token", {"region": 1, "market": "left", "space": space, "you": 3})
    assert "holds more than 2 tokens" in phone.page.text
