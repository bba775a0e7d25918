"""Whole games against the Conglomerate on a phone, with the taps counted."""

import re

import pytest

from tests.browser.support import control

RESULT = re.compile(r"(You win|The Conglomerate wins), \d+ to \d+")


@pytest.fixture(autouse=True)
def same_deal(page):
    page.add_init_script("{ let next = 5; crypto.getRandomValues = (array) => array.fill(next += 2); }")


def answer_questions(player):
    while player.screen.locator(".ec-dock .ec-question").count():
        typed = player.screen.locator(".ec-dock form input")
        if typed.count() and not player.screen.locator(".ec-dock .ec-option").count():
            typed.fill("400")
        page_keeps_deck = control(player.screen, "answer", "real cards", "no")
        usual = page_keeps_deck.or_(control(player.screen, "answer", "ledger", "no"))
        player.tap(usual if usual.count() else player.onward())


def status(player):
    return player.screen.locator(".ec-status").text_content()


def your_tile(player):
    """Extend your track if you can, in the two taps that it should take."""
    names = player.screen.locator(".ec-map g[data-tap]").evaluate_all("all => all.map(it => it.textContent)")
    yours = [name for name in names if "hub of" in name and "Conglomerate" not in name]
    taps = player.taps
    for hexed in (name.partition(":")[0] for name in yours):
        player.tap(control(player.screen, "open", "your hex", hexed))
        tiles = control(player.front, "move", "lay_tile")
        player.tap(tiles.first if tiles.count() else "Close")
        if player.screen.locator(f'g[data-tap*="{hexed}"]').text_content() not in names:
            player.taps = taps + 2
            return 1
    player.taps = taps
    return 0


def play_to_the_end(player, *, on_map):
    """Launch a company in each of two cycles, buy a train in each round, and lay tiles."""
    launched, tiles, plain_turns = set(), 0, []
    for _ in range(80):
        now = status(player)
        if RESULT.search(player.text()):
            return tiles, plain_turns
        if "Stock Round" in now and now not in launched and len(launched) < 2:
            launched.add(now)
            player.tap("Launch")
            player.tap(control(player.front, "move", "launch").first)
        elif control(player.screen, "move", "its_turn").count() and "Operating" in now:
            tiles += on_map and your_tile(player)
            player.tap(control(player.screen, "move", "buy_train"))
            # Who bought it, and perhaps which train it then gives up.
            player.play_until(control(player.screen, "move", "its_turn"))
            before = player.taps
            player.tap("The Conglomerate's turn")
            answer_questions(player)
            plain_turns.append(player.taps - before)
        else:
            player.tap(player.onward())
        answer_questions(player)
    raise AssertionError(f"The game did not end: {status(player)}")


def test_a_whole_game_on_a_dealt_map(play):
    player = play("lost-atlas")
    player.tap("Deal a map")
    player.tap(player.onward())
    player.tap(player.onward())
    taps = player.taps
    answer_questions(player)
    player.tap("Pass")
    assert "It passes" in player.text()
    assert taps + 1 <= player.taps <= 7
    player.tap("Undo")
    tiles, turns = play_to_the_end(player, on_map=True)
    assert len(turns) == 8
    assert min(turns) == 1
    # The brief's game has about 24 tiles of yours, at two taps each.
    assert player.taps + 2 * max(0, 24 - tiles) <= 120
    result = RESULT.search(player.text())[0]
    player.reload()
    assert result in player.text()
    print(f"{player.taps} taps with {tiles} of your tiles; its turns took {turns}")


def test_a_whole_game_without_a_map(play):
    player = play("lost-atlas")
    player.tap("Play without a map")
    player.tap(player.onward())
    player.tap("No mountains")
    answer_questions(player)
    player.tap("Pass")
    assert "It passes" in player.text()
    # A first game asks who keeps the deck, and who the money.
    assert player.taps == 6
    player.tap("Undo")
    _, turns = play_to_the_end(player, on_map=False)
    assert len(turns) == 8
    assert player.taps <= 120
    print(f"{player.taps} taps; its turns took {turns}")
