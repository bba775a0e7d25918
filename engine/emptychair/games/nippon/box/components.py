"""What is printed on the components. docs/nippon/unconfirmed.md lists the figures with one source."""

from typing import NamedTuple

COLOURS = ("black", "red", "grey", "blue", "white", "yellow")
PERIODS = {1: "I", 2: "II", 3: "III"}

TRAINS, MARKETS, WORKERS = "trains", "local-markets", "workers"
ICONS = {
    "factory": "Factory",
    TRAINS: "Trains",
    "r&d": "R&D",
    "production": "Production",
    "mining": "Mining",
    "contracts": "Contracts",
    "ships": "Ships",
    "machines": "Machines",
    MARKETS: "Local Markets",
    WORKERS: "Workers",
}
ACTIONS = (
    ("factory", TRAINS),
    ("r&d", "production"),
    ("mining", "contracts"),
    ("ships", "machines"),
    (MARKETS,),
)
"""The actions under each Hiring space, in board order."""
WORKERS_PER_SPACE = 3

SOLO_SEATS = 2
STARTING_PAIRS = 2
REGIONS = 4
TRAIN_SPACES = 3
TRAIN_INFLUENCE = 2
SIDES = ("left", "right")
"""A Region's Local Markets."""
SPACES_PER_MARKET = 4
TOKENS_PER_MARKET = 2
TOKEN_VALUES = range(1, 8)
PRINTED_VALUES = (0, 1, 2, 3)
ANY_PRINTED = range(8)
"""The printed values have one source, so a player may enter higher ones."""

GOODS_OF_LEVEL = {1: ("cotton", "paper"), 2: ("bento", "lenses"), 3: ("bulbs", "clocks")}
GOODS = tuple(good for pair in GOODS_OF_LEVEL.values() for good in pair)
ROWS = {1: "bottom", 2: "middle", 3: "top"}
DEMAND_TILES = (
    ("clocks", "cotton", "bento", "lenses"),
    ("cotton", "lenses", "bulbs", "clocks"),
    ("paper", "cotton", "bento", "bulbs"),
    ("paper", "lenses", "bento", "bulbs"),
    ("cotton", "paper", "lenses", "bulbs"),
    ("paper", "cotton", "lenses", "clocks"),
    ("paper", "lenses", "bento", "clocks"),
    ("clocks", "paper", "bento", "bulbs"),
    ("bulbs", "cotton", "bento", "clocks"),
)
"""Goods, clockwise."""

PLACE_POINTS = {1: (10, 6, 2), 2: (18, 10, 3), 3: (26, 14, 4)}
TITLES = {
    0: "Unessential",
    150: "Forgettable",
    180: "Significant",
    210: "Brilliant",
    240: "the Emperor's favourite",
}

GOALS = {
    "ships": "Ships",
    "machines": "Machines",
    "trains": "Trains",
    "r&d": "R&D",
    "mining": "Mining",
    "finance": "Finance",
    "factories": "Factories",
    "contracts": "Contracts",
    "influence": "Influence",
}
TRACKS = ("r&d", "mining", "finance")

LEFTOVERS_PER_POINT, MONEY_PER_POINT = 3, 5
FAVOR_LEVELS = (1, 2, 3)


class Tier(NamedTuple):
    """A threshold of a Final Scoring objective, and its points with a Favor token of each level."""

    needs: int
    points: tuple[int, ...]


Tiers = tuple[Tier, ...]

_LOWER, _HIGHER = (5, 8, 10), (10, 16, 20)
_BY_COUNT = (
    Tier(2, (2, 4, 6)),
    Tier(3, (6, 9, 12)),
    Tier(4, (12, 16, 20)),
    Tier(5, (14, 18, 22)),
    Tier(6, (16, 20, 24)),
)
OBJECTIVES: dict[str, Tiers] = {
    **dict.fromkeys(("ships", "machines", "trains"), (Tier(2, _LOWER), Tier(5, _HIGHER))),
    **dict.fromkeys(TRACKS, (Tier(6, _LOWER), Tier(12, _HIGHER))),
    "factories": _BY_COUNT,
    "contracts": _BY_COUNT,
}

FACTORIES, COMMON_GOALS = "late-game-factories", "common-goals"
MODULES = {FACTORIES: "Late-Game Factories", COMMON_GOALS: "Common Goals"}
LATE_FACTORY_LEVEL = 5
REWARD_STEPS, REWARD_IRON, REWARD_POINTS, REWARD_MONEY = 2, 3, 5, 7
LAST_REWARDS = (12, 10, 7)
"""Points for leading the top, middle and bottom Common Goal of the last Period."""
