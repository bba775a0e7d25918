"""Nippon's wording: its sentences, with the styles, figures and pictures that they draw on."""

from emptychair.core.wording import Blanks, Wording
from emptychair.core.words import listed, sentence
from emptychair.games.nippon.box import components as c
from emptychair.games.nippon.state.position import Market, Position
from emptychair.games.nippon.turns.ending import tier_spans
from emptychair.games.nippon.views import glyphs
from emptychair.games.nippon.views.highlights import place_name
from emptychair.games.nippon.views.names import (
    actions_named,
    progress_name,
    region_name,
    region_title,
    spot_name,
)
from emptychair.games.nippon.views.sentences import SENTENCES

_SPELT = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def _hiring(blanks: Blanks[Position], space: int) -> str:
    return f"space {space + 1} ({actions_named(blanks.position.actions[space])})"


def _printed(_: Blanks[Position], line: Market) -> str:
    return ", ".join(f"{(space.good or '?').title()} {space.printed}" for space in line)


WORDING: Wording[Position] = Wording(
    SENTENCES,
    styles={
        "region": lambda blanks, index: region_name(blanks.position, index),
        "region_title": lambda blanks, index: region_title(blanks.position, index),
        "side": lambda _, market: c.SIDES[market],
        "space": lambda _, spot: spot_name(spot),
        "its_side": lambda _, spot: spot.side,
        "contents": lambda _, spot: glyphs.space_text(spot.space),
        "printed": _printed,
        "hiring": _hiring,
        "actions": lambda blanks, space: actions_named(blanks.position.actions[space]),
        "number": lambda _, index: str(index + 1),
        "icon": lambda _, icon: c.ICONS[icon],
        "any_icon": lambda _, icons: listed((c.ICONS[icon] for icon in icons), "or"),
        "goods": lambda _, goods: listed(map(str.title, goods)),
        "any_good": lambda _, goods: listed(map(str.title, goods), "or"),
        "tile": lambda _, goods: ", ".join(map(str.title, goods)),
        "row": lambda _, level: c.ROWS[level],
        "rows": lambda _, levels: listed(c.ROWS[level] for level in levels),
        "period": lambda _, period: c.PERIODS[period],
        "place": lambda _, ahead: ("1st", "2nd", "3rd")[ahead],
        "goal": lambda _, goal: c.GOALS[goal],
        "goals": lambda _, goals: listed(c.GOALS[goal] for goal in goals),
        "progress": lambda blanks, amount: progress_name(blanks.get("goal"), amount),
        "module": lambda _, module: c.MODULES[module],
        "in_order": lambda _, items: ", ".join(map(str, items)),
        "sum": lambda _, amounts: " + ".join(map(str, amounts)),
        "spelt": lambda _, number: _SPELT[number],
        "capital": lambda blanks, clause: sentence(blanks.say(clause)),
        "clauses": lambda blanks, clauses: "; ".join(dict.fromkeys(map(blanks.say, clauses))),
    },
    figures={
        "solo_seats": c.SOLO_SEATS,
        "starting_pairs": c.STARTING_PAIRS,
        "regions": c.REGIONS,
        "worker_colours": len(c.COLOURS),
        "market_limit": c.TOKENS_PER_MARKET,
        "train_spaces": c.TRAIN_SPACES,
        "train_influence": c.TRAIN_INFLUENCE,
        "factory_level": c.LATE_FACTORY_LEVEL,
        "late_factories": len(c.GOODS),
        "common_goals": len(c.GOALS),
        "steps_reward": c.REWARD_STEPS,
        "iron_reward": c.REWARD_IRON,
        "points_reward": c.REWARD_POINTS,
        "money_reward": c.REWARD_MONEY,
        "last_rewards": c.LAST_REWARDS,
    },
    pictures={
        "colour": lambda blanks: glyphs.worker_icon(blanks.get("colour")),
        "icon": lambda blanks: glyphs.icon(blanks.get("icon")),
        "good": lambda blanks: glyphs.icon(blanks.get("good")),
        "demand_tile": lambda blanks: glyphs.demand_tile(blanks.get("goods")),
        "printed_line": lambda blanks: glyphs.printed_line(blanks.get("line")),
        "change_space": lambda blanks: glyphs.space_icon(blanks.get("space_at").space),
        "my_token": lambda blanks: glyphs.token_icon(you=blanks.get("you")),
        "its_token": lambda blanks: glyphs.token_icon(automa=blanks.get("automa")),
    },
    place_name=place_name,
)


def tier_names(objective: str, tiers: c.Tiers) -> dict[int, str]:
    """Name what each threshold covers, starting from 0 for none.

    >>> tier_names("ships", c.OBJECTIVES["ships"])
    {0: 'Under 2', 2: '2–4 built', 5: '5+ built'}
    """
    blanks = Blanks(WORDING, Position())
    return {least: blanks.say(span) for least, span in tier_spans(objective, tiers).items()}
