"""A position as a document. docs/guide/format-nippon.md is the reference."""

from itertools import pairwise
from typing import Any

from emptychair.core import schema
from emptychair.core.errors import IllegalError, InputError, Place
from emptychair.core.schema import FLAG, Codec, Document, list_of, name, number, table
from emptychair.games.nippon.box import components as c
from emptychair.games.nippon.state.limits import AMOUNTS, SCORES, SUPPLY, THRESHOLDS
from emptychair.games.nippon.state.position import (
    Automa,
    Favor,
    Final,
    Kit,
    Player,
    Position,
    Progress,
    Region,
    Row,
    Rulings,
    Settings,
    Space,
    Stage,
    Token,
    Trains,
    You,
)

MOST_GOALS = 12
MOST_COMMON_GOALS = 3
MOST_TIERS = 8
MOST_TOKENS = 30
MOST_DRAWS = 2**31
UNKNOWN_ROW = "?"


def _within(span: range) -> Codec[int]:
    return number(span[0], span[-1])


_COLOUR = name(c.COLOURS, "a Worker colour")
_PRIORITY = list_of(_COLOUR, len(c.COLOURS), distinct=True)
_GOOD = name(c.GOODS, "a Good")
_VALUE = _within(c.TOKEN_VALUES)
_VALUES = list_of(_VALUE, SUPPLY[-1])
_GOAL = name(c.GOALS, "a Common Goal")
_SPELLINGS = {"r & d": "r&d", "train": c.TRAINS, "local market": c.MARKETS, "worker": c.WORKERS}
_TOKEN = table(
    Token,
    icon=name(c.ICONS, "an Action token's icon", _SPELLINGS),
    arrow=name(("left", "right"), "an arrow's direction"),
    goal_on_border=FLAG,
    border=schema.text(20),
)


def _read_row(value: Any, place: Place) -> Row:
    return None if value == UNKNOWN_ROW else _VALUES.read(value, place)


ROWS = list_of(Codec(_read_row, lambda row: UNKNOWN_ROW if row is None else list(row)), 3, 3)


def _check_space(space: Space) -> None:
    if space.you and space.automa:
        raise IllegalError('a space holds one token, so give "you" or "automa" but not both.')


def _check_trains(trains: Trains) -> None:
    if trains.free < 0:
        raise IllegalError(
            f"these are {trains.you + trains.automa} Trains, but a Region has {c.TRAIN_SPACES} Train spaces."
        )


def _check_actions(actions: tuple[tuple[str, ...], ...]) -> None:
    for icon in c.ICONS:
        if icon != c.WORKERS and sum(icons.count(icon) for icons in actions) != 1:
            raise IllegalError(f"{c.ICONS[icon]} must be under exactly one Hiring space.")
    if any(c.TRAINS in icons and c.MARKETS in icons for icons in actions):
        raise IllegalError("Trains and Local Markets cannot be under the same Hiring space.")


def _check_tiers(tiers: c.Tiers) -> None:
    for lower, higher in pairwise(tiers):
        if higher.needs <= lower.needs:
            raise IllegalError(f"the thresholds must rise, but {higher.needs} follows {lower.needs}.")


def _check(position: Position) -> None:
    for index, region in enumerate(position.region):
        if region.colour and region.colour in (other.colour for other in position.region[:index]):
            raise IllegalError(f"two Regions are {region.colour}.", ("region", index, "colour"))
    for index, player in enumerate(position.player):
        if player.name in (other.name for other in position.player[:index]):
            raise IllegalError("two players have this name.", ("player", index, "name"))


def _parse_player(found: Document) -> Player:
    if not found.get("name"):
        raise IllegalError("a player needs a name.")
    return Player(found.pop("name"), found)


_SPACE = table(Space, good=_GOOD, printed=_within(c.ANY_PRINTED), you=_VALUE, automa=_VALUE).checked(
    _check_space
)
_TRAINS = number(0, c.TRAIN_SPACES)
_REGION = table(
    Region,
    colour=_COLOUR,
    trains=table(Trains, you=_TRAINS, automa=_TRAINS).checked(_check_trains),
    markets=list_of(list_of(_SPACE, c.SPACES_PER_MARKET), len(c.SIDES)),
    unmapped=FLAG,
    unchecked=FLAG,
    unordered=FLAG,
    loose=_VALUES,
)
_PLAYER = schema.some_of({"name": schema.text(30), **dict.fromkeys(c.GOALS, _within(AMOUNTS))}).into(
    _parse_player, lambda player: {"name": player.name, **player.standing}
)
TOKENS = list_of(_TOKEN, MOST_TOKENS)
_COUNT = number(0, 10**6)
_ACTION = name([icon for icon in c.ICONS if icon != c.WORKERS], "an action", _SPELLINGS)
_OBJECTIVE = name(c.OBJECTIVES, "an objective")
_TIER = table(
    c.Tier,
    needs=_within(THRESHOLDS),
    points=list_of(_within(AMOUNTS), len(c.FAVOR_LEVELS), len(c.FAVOR_LEVELS)),
)
_MODULE = name(c.MODULES, "a module (a game uses one at most)")
ACTIONS = list_of(list_of(_ACTION, len(c.ICONS)), len(c.ACTIONS), len(c.ACTIONS)).checked(_check_actions)
RULINGS = table(Rulings, arrow=name(("first", "furthest"), "a reading of the arrow"))
OBJECTIVES: Codec[dict[str, c.Tiers]] = schema.mapping(
    _OBJECTIVE, list_of(_TIER, MOST_TIERS, 1).checked(_check_tiers), len(c.OBJECTIVES)
)
KIT = table(Kit, trains=_within(SUPPLY), rows=ROWS, tokens=TOKENS, pile_size=_COUNT)


def _parse_progress(found: Document) -> Progress:
    """Gather the settings, whose keys lie among the others in a document."""
    if "stage" not in found:
        raise InputError('the key "stage" is missing.')
    settings = Settings(**{key: found.pop(key) for key in Settings._fields if key in found})
    return Progress(settings=settings, **found)


def _unparse_progress(play: Progress) -> Document:
    held = {**play._asdict(), **play.settings._asdict()}
    defaults = {**Progress._field_defaults, **Settings._field_defaults}
    return {key: held[key] for key in _PROGRESS.keys if held[key] != defaults.get(key)}


_PROGRESS: Codec[Progress] = schema.some_of(
    {
        "stage": name(map(str, Stage), "a stage of the game").into(Stage, str),
        "tracking": FLAG,
        "drawing": FLAG,
        "turns": _COUNT,
        "revealed": _COUNT,
        "last_pile": _COUNT,
        "pile": TOKENS,
        "may_act": FLAG,
        "old_priority": _PRIORITY,
        "kit": KIT,
    }
).into(_parse_progress, _unparse_progress)

POSITION = table(
    Position,
    period=number(1, 3),
    hiring=list_of(list_of(_COLOUR, c.WORKERS_PER_SPACE), len(c.ACTIONS), len(c.ACTIONS)),
    worker_by_hand=FLAG,
    actions=ACTIONS,
    draw=number(0, MOST_DRAWS),
    players=number(1, 4),
    module=_MODULE,
    random_sides=FLAG,
    common_goals=list_of(_GOAL, MOST_COMMON_GOALS, distinct=True),
    rulings=RULINGS,
    automa=table(
        Automa,
        token=_TOKEN,
        priority=_PRIORITY,
        trains=_within(SUPPLY),
        rows=ROWS,
        last_token=FLAG,
        took_from=number(1, len(c.ACTIONS)),
    ),
    region=list_of(_REGION, c.REGIONS),
    you=table(
        You,
        score=_within(SCORES),
        goals=list_of(FLAG, MOST_GOALS),
        goal_names=list_of(schema.text(60), MOST_GOALS),
    ),
    final=table(
        Final,
        points=_within(SCORES),
        leftovers=_within(AMOUNTS),
        money=_within(SCORES),
        favors=schema.mapping(
            _OBJECTIVE,
            table(Favor, level=number(1, 3), reached=_within(AMOUNTS)),
            len(c.OBJECTIVES),
        ),
    ),
    objectives=OBJECTIVES,
    player=list_of(_PLAYER, 4),
    play=_PROGRESS,
).checked(_check)

_FAVOURITE = c.TITLES[max(c.TITLES)]
_TITLE_SPELLINGS = {
    f"{the}Emperor{mark}s {word}": _FAVOURITE
    for the in ("", "the ")
    for mark in "'’"
    for word in ("favourite", "favorite")
}

OUTCOME_KEYS: dict[str, Codec[Any]] = {
    "hiring_space": number(1, len(c.ACTIONS)),
    "worker": _COLOUR,
    "action": name((c.TRAINS, c.MARKETS, "none"), "an action that the Automa takes", _SPELLINGS),
    "region": _COLOUR,
    "token": _VALUE,
    "market": number(1, len(c.SIDES)),
    "space": number(1, c.SPACES_PER_MARKET),
    "removed": number(0, c.TOKEN_VALUES[-1]),
    "removed_space": number(1, c.SPACES_PER_MARKET),
    "reshuffled": FLAG,
    "priority": _PRIORITY,
    "regions": list_of(_COLOUR, c.REGIONS),
    "you": _within(SCORES),
    "by_region": list_of(_within(SCORES), c.REGIONS),
    "score": _COUNT,
    "won": FLAG,
    "title": name(c.TITLES.values(), "a title", _TITLE_SPELLINGS),
    "module": name((*c.MODULES, "none"), "a module"),
    "factories": schema.unordered(_GOOD, len(c.GOODS)),
    "drawn_goals": list_of(list_of(_GOAL, 3), 3, 3),
    "leaders": schema.mapping(_GOAL, schema.unordered(schema.text(30), 4), 3),
}
