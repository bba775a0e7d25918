"""What the released site left in a browser's storage is opened by this one."""

import json
import re

import pytest

from tests import released
from tests.browser.support import Player, control

# The released site's database, written out here so that a change to today's cannot pass unseen.
STORE = """([games, shelves]) => new Promise((resolve, reject) => {
    const opening = indexedDB.open("emptychair", 1);
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = ({target: {result: db}}) => {
        db.createObjectStore("saves", {keyPath: "id"}).createIndex("game", "game");
        for (const name of ["heads", "entries", "shelves"]) db.createObjectStore(name);
    };
    opening.onsuccess = ({target: {result: db}}) => {
        const tx = db.transaction(db.objectStoreNames, "readwrite");
        games.forEach(({game, label, head, entries}, index) => {
            const id = `old-${index}`;
            tx.objectStore("saves").put({id, game, label, used: 1e12 - index, revision: id});
            tx.objectStore("heads").put({head, html: '<div class="ec ec-play">As it was</div>'}, id);
            entries.forEach((entry, at) => tx.objectStore("entries").put(entry, [id, at]));
        });
        for (const {game, stored} of shelves) tx.objectStore("shelves").put(stored, game);
        tx.onabort = () => reject(tx.error);
        tx.oncomplete = () => resolve(db.close());
    };
})"""
UNDER_WAY = [
    "1-lost-atlas/ledger on: asked payout",
    "1-lost-atlas/no map: asked absorb",
    "1-lost-atlas/Landmarks: asked Waterfall value",
    "1-nippon/tracking off, they flip: asked place",
]


@pytest.fixture
def returning(page, server):
    """Gives the `Player` who comes back to these games, of which the first is the newest."""

    def come_back(games, shelves=()):
        page.goto(f"{server.url}sitemap.xml")
        page.evaluate(STORE, [games, list(shelves)])
        return Player(page, f"{server.url}{[*games, *shelves][0]['game']}/play/")

    return come_back


def play_on(player, taps):
    for _ in range(taps):
        events = control(player.front, "move", "reveal_event")
        player.tap(events.first) if events.count() else player.play_on(1)


def log_of(player):
    return [
        (entry["label"], [step["text"] for step in entry.get("steps", ())])
        for entry in json.loads(player.export())["entries"]
    ]


@pytest.mark.parametrize("name", UNDER_WAY)
def test_a_game_left_at_a_question_is_played_on_and_outlasts_a_reload(returning, name):
    game = released.GAMES[name]
    player = returning([game])
    assert player.screen.locator(".ec-dock .ec-question").count() == 1
    assert game["question"]["key"] in player.screen.locator(".ec-dock").inner_html()
    play_on(player, 6)
    before = player.text()
    player.reload()
    assert player.text() == before
    log = log_of(player)
    assert log[1 : len(game["log"]) + 1] == [(it["label"], it["steps"]) for it in game["log"]]
    assert len(log) > len(game["entries"])


@pytest.mark.parametrize("kind", ["lost-atlas", "nippon"])
def test_every_finished_game_is_listed_and_shows_its_result(returning, kind):
    games = [it for name, it in released.GAMES.items() if it["game"] == kind and name.endswith("finished")]
    player = returning(games)
    for index, game in reversed(list(enumerate(games))):
        player.choose("Saved games")
        assert control(player.front, "load").count() >= len(games) - 1
        player.tap(control(player.front, "load", f"old-{index}"))
        assert re.search(r"You win|You lose|The Conglomerate wins", player.text())
        assert [it for it in game["log"][-1]["on_screen"] if it not in player.text()] == []


def test_the_box_keeps_its_maps_and_figures_when_it_is_written_again(returning):
    shelf = released.SHELVES["1-lost-atlas/three maps"]
    player, start = returning([], [shelf]), shelf["starts"][0]
    player.tap(control(player.screen, *start["tap"]))
    player.play_until(control(player.screen, "open", "event"))
    played = json.loads(player.export())["entries"][1]["position"]
    assert (played["pieces"], played["landmarks"]) == (start["position"]["pieces"], True)
    assert played["play"]["faces"].keys() == start["position"]["play"]["faces"].keys()
    player.reload()
    player.choose("New game")
    for other in shelf["starts"]:
        assert control(player.screen, *other["tap"]).count() == 1
