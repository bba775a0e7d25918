"""Operating Rounds with no fact missing, as example text, for the tests and the bench."""

from functools import partial
from itertools import count
from math import isqrt
from pathlib import Path
from random import Random

from emptychair.core.example import Case
from emptychair.core.formats import parse_toml, write_toml
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.hexes import hex_at, hex_name
from tests.lost_atlas.whole_games import PAIRS, numbered_game, play


def _late_round(turns, seed):
    rounds = [turn.case.position for turn in turns if turn.case.resolve == "operating-round"]
    position = Random(seed).choice(rounds[-4:])
    if deck := position.conglomerate.deck:
        position = position.with_bot(card=deck[0], deck=deck[1:])
    return write_toml(Case(GAME, "operating-round", position).document())


def _played_out(game, seed):
    """Give the turns of the first game from this seed on that no bankruptcy cuts short."""
    return next(turns for it in count(seed, 1002) if not (turns := game(it))[-1].result.position.you.bankrupt)


def late_game(seed):
    """From the last two cycles on a dealt Short Game map. Odd seeds play with Landmarks."""
    return _late_round(_played_out(numbered_game, seed), seed)


def long_table():
    document = parse_toml(Path(__file__).with_name("long-map.toml").read_text("utf-8"))
    del document["game"]
    return GAME.position.read(document, ())


def long_map(seed):
    """From the last two cycles on the Long Game map."""
    table = long_table().with_bot(minors=Random(seed).choice(PAIRS[False]))
    return _late_round(_played_out(partial(play, table), seed), seed)


def field(hexes, terrain=lambda: "blank"):
    """The `[map]` of a roughly square field."""
    rows = isqrt(hexes)
    spots = (divmod(index, rows) for index in range(hexes))
    return {hex_name(hex_at(column, 1 + 2 * row + column % 2)): terrain() for column, row in spots}


def operating_round(hexes, **conglomerate):
    """The Conglomerate's two homes stand on C3 and C5, with one open leg north and one south."""
    homes = {
        at: {"home": minor, "tile": "yellow N S", "hubs": ["Conglomerate"]}
        for at, minor in (("C3", "Resourceful"), ("C5", "Express"))
    }
    bot = {"minors": ["Express", "Resourceful"], "card": "Express single", "train": 2, **conglomerate}
    document = {"game": "lost-atlas", "resolve": "operating-round", "train_stack": [2, 2, 3]}
    return write_toml(document | {"conglomerate": bot, "map": hexes | homes})


def huge_map(hexes, seed=0):
    """Mixed country, in about the proportions of the box."""
    random, mix = Random(seed), {"blank": 50, "city": 22, "mountain": 15, "water": 11, "capital": 2}
    cells = field(hexes, lambda: random.choices(list(mix), list(mix.values()))[0])
    return operating_round(cells | {"C1": "blank", "C7": "blank", "C9": "blank"})
