import pytest
from playwright.sync_api import expect

from tests.browser.support import Player, settle

PLAIN = ["Factory", "R&D", "Production", "Mining", "Contracts", "Ships", "Machines", "Workers, arrow left"]
TILE = "Paper, Cotton, Bento, Bulbs"

MISFITS = """root => [...root.querySelectorAll("button, select, input, summary")]
    .filter(control => control.checkVisibility())
    .filter(control => {
        const box = control.getBoundingClientRect();
        return Math.min(box.width, box.height) < 43.5 || box.left < 0 || box.right > innerWidth;
    })
    .map(control => control.outerHTML.slice(0, 160))"""


class Careful(Player):
    """Checks every screen on the way: controls of 44 px, and nothing off the side."""

    def tap(self, target):
        super().tap(target)
        assert self.screen.evaluate(MISFITS) == []
        assert self.page.evaluate("document.documentElement.scrollWidth") == self.page.viewport_size["width"]

    def taps_for(self, *names):
        before = self.taps
        for name in names:
            self.tap(name)
        expect(self.screen.locator(".ec-question")).to_have_count(0)
        return self.taps - before

    def told(self, text):
        expect(self.screen.locator(".ec-body > .ec-do")).to_contain_text(text)

    def set_up(self):
        self.taps_for(
            "I have already set up", "Red", "Blue", "Grey", "Black", "Blue", "White", "Red", "Grey", "Yellow"
        )


PRINTED = ["1", "Paper 1, Cotton 3, Bento 2, Bulbs 0"]


@pytest.fixture
def player(page, server):
    return Careful(page, f"{server.url}nippon/play/")


def test_the_first_automa_turn_takes_two_taps(player):
    assert player.taps_for("Draw the setup", "Mining") == 2
    player.told("Return a Worker from space 3 (Mining and Contracts)")


def test_a_whole_game(player):
    player.set_up()
    player.taps_for("Solo Goals", "Ships", "Close")

    def plain_turns():
        for token in PLAIN:
            assert player.taps_for(token) == 1
            player.told("Return a Worker")

    plain_turns()
    player.taps_for("Trains", "6", "Yes")
    player.told("Train space of the blue Region")
    for name in ("Local Markets", "1", "2", "No more", "I lead or tie", TILE, TILE):
        player.tap(name)
    expect(player.screen).to_contain_text("you 0, the Automa 2. You said that you lead or tie")
    player.taps_for("Change right market: Paper, printed unknown, empty", "My 2", "Yes, it matches", "1", "3")
    player.told("Put the Automa's 1 on the Cotton space in the left market of the blue Region")
    player.taps_for("End Period I", "1st (+10)", "2nd (+6)", "I have no token there", "Tied for 2nd (+4)")
    player.told("Score 20 points")

    plain_turns()
    player.reload()
    assert player.taps_for("Trains", "I lead or tie, and a Train space is empty") == 2
    for name in ("Local Markets", "4", "5", "No more", "I lead or tie"):
        player.tap(name)
    player.taps_for(
        "Change right market: Bento, printed unknown, empty",
        "My 3",
        "My Trains here: 0",
        "1",
        "Yes, it matches",
    )
    # It has 5 in blue, and you have 2 + 3 + 2.
    player.told("Put the Automa's 4 on the Bento space in the right market of the blue Region")
    player.taps_for("Pile empty? Reshuffle")
    player.told("new Priority")
    player.taps_for("End Period II", *["2nd (+10)"] * 4)

    plain_turns()
    player.taps_for("End Period III", *["1st (+26)"] * 4)
    player.told("Score 104 points")
    player.taps_for("Ships", "Every goal achieved")
    player.screen.get_by_label("Ships").select_option(label="Favor 3")
    settle(player.page)
    for label, figure in {"Score after": "190", "Resources and Goods": "4", "Money left": "9"}.items():
        player.screen.get_by_label(label).fill(figure)
        player.page.keyboard.press("Tab")
        settle(player.page)
    player.taps_for("Read my title", "5+ built")
    player.told("Your final score is 212.")
    player.told("Your title is Brilliant.")
    assert player.taps <= 100, "28 Automa turns, with everything entered for the first time"


def test_tracked_pieces_and_drawn_tokens_on_a_narrow_phone(new_phone, server):
    page = new_phone(viewport={"width": 360, "height": 740}).new_page()
    player = Careful(page, f"{server.url}nippon/play/")
    player.taps_for("Track my tokens and Trains", "Draw the Action tokens for me", "Add Local Markets")
    player.taps_for("Draw them for me", "Close")
    player.set_up()
    blue = player.screen.get_by_role("group", name="Blue Region")
    player.taps_for(
        blue.get_by_role("button", name="Copy its markets"), TILE, TILE, *PRINTED * 2, "Yes, it matches"
    )
    assert player.taps_for(blue.get_by_role("button", name="right market: Paper"), "Your 1") == 2
    player.taps_for(player.onward(), "2", "No more")
    player.told("Put the Automa's 2 on the Paper space in the right market of the blue Region")
    player.told("Take your 1 off")
    for sheet in ("Priority", "Its Trains and rows", "Hiring spaces", "Action tokens"):
        player.taps_for("Menu", sheet, "Close")
    player.taps_for("Menu", "Final Scoring", "Factories", "Close")
