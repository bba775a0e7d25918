"""The rules that steps cite. Each is a heading in docs/nippon."""

from emptychair.core.rules import Rule

TWO_PLAYER_SETUP = Rule("nippon/setup", "two-player-setup")
REGION_COLOURS = Rule("nippon/setup", "region-colours")
THE_PRIORITY = Rule("nippon/setup", "the-priority")
YOU_PLAY_FIRST = Rule("nippon/setup", "you-play-first")

REMOVE_WORKER = Rule("nippon/turn", "remove-a-worker")
FULLEST_SPACE = Rule("nippon/turn", "fullest-space")
WHEN_IT_ACTS = Rule("nippon/turn", "when-it-acts")
BORDER = Rule("nippon/turn", "border-colour")
RESHUFFLE = Rule("nippon/turn", "reshuffle")

INFLUENCE = Rule("nippon/regions", "counting-influence")
FIRST_REGION = Rule("nippon/regions", "first-region-without-a-lead")
LEADING_EVERYWHERE = Rule("nippon/regions", "leading-everywhere")
NOWHERE = Rule("nippon/regions", "nowhere-to-act")

PLACE_TRAIN = Rule("nippon/trains", "placing-a-train")
NO_TRAINS = Rule("nippon/trains", "no-trains-left")
ITS_TRAINS_COUNT = Rule("nippon/trains", "its-trains-always-count")

ROW = Rule("nippon/markets", "row-and-token")
EMPTY_ROW = Rule("nippon/markets", "empty-row")
MATCHING_GOODS = Rule("nippon/markets", "matching-goods")
REPLACE_FIRST = Rule("nippon/markets", "replace-first")
HIGHEST_PRINTED = Rule("nippon/markets", "highest-printed-value")
LEFTMOST = Rule("nippon/markets", "leftmost-space")
NEVER_ITS_OWN = Rule("nippon/markets", "never-its-own")
TOKEN_LIMIT = Rule("nippon/markets", "two-token-limit")
NO_USABLE_SPACE = Rule("nippon/markets", "no-usable-space")

INFLUENCE_SCORING = Rule("nippon/scoring", "influence-scoring")
OVERSEAS = Rule("nippon/scoring", "overseas-companies")
TIED_PLACES = Rule("nippon/scoring", "tied-places")
NO_INFLUENCE = Rule("nippon/scoring", "no-influence")
SOLO_GOALS = Rule("nippon/scoring", "solo-goals")
FINAL_SCORING = Rule("nippon/scoring", "final-scoring")
LEFTOVERS = Rule("nippon/scoring", "leftovers")
TITLES = Rule("nippon/scoring", "titles")

ONE_MODULE = Rule("nippon/modules", "one-module-at-most")
LATE_FACTORIES = Rule("nippon/modules", "late-game-factories")
GOALS_SETUP = Rule("nippon/modules", "setting-up-common-goals")
GOAL_LEADERS = Rule("nippon/modules", "leading-a-common-goal")
GOAL_REWARDS = Rule("nippon/modules", "common-goal-rewards")

ARROW = Rule("nippon/rulings", "arrow-direction")
EMPTY_SPACE = Rule("nippon/rulings", "empty-hiring-space")
NO_WORKERS = Rule("nippon/rulings", "no-workers-anywhere")
UNUSED_COLOURS = Rule("nippon/rulings", "colours-without-a-region")
LATER_ROW = Rule("nippon/rulings", "goods-of-a-later-row")
ACROSS_MARKETS = Rule("nippon/rulings", "leftmost-across-markets")
FULL_MARKET = Rule("nippon/rulings", "full-market")
RESHUFFLE_LAST = Rule("nippon/rulings", "reshuffle-comes-last")
TAKES_A_PLACE = Rule("nippon/rulings", "automa-takes-a-place")
LEVEL_AT_ZERO = Rule("nippon/rulings", "everyone-on-zero")
