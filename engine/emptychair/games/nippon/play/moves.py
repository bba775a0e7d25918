"""The moves of a game. Each runs the procedure that an example would, and carries the game on."""

from collections.abc import Callable

from emptychair.core.errors import IllegalError
from emptychair.core.record import as_example
from emptychair.core.turn import Turn
from emptychair.core.words import sentence
from emptychair.games.nippon import ending, rules, setup, survey
from emptychair.games.nippon.components import COLOURS, ICONS, MARKETS, PERIODS, REGIONS, TRAINS, WORKERS
from emptychair.games.nippon.document import TOKENS
from emptychair.games.nippon.play.memory import RememberingTable, progress, stocked, with_progress
from emptychair.games.nippon.position import Automa, Position, Progress, Token
from emptychair.games.nippon.scoring import score_period
from emptychair.games.nippon.table import Table, colour_option
from emptychair.games.nippon.turn import take_turn
from emptychair.games.nippon.views.parts import token_name


def _during(stage: str, position: Position) -> Progress:
    play = progress(position)
    if play.stage != stage:
        raise IllegalError("That move is not open at this point of the game.")
    return play


def _out_of_sight(position: Position) -> Position:
    """The player takes a turn between any two of ours, so a Region that they do not keep up is in doubt."""
    if progress(position).tracking:
        return position
    return position._replace(region=tuple(region._replace(unchecked=True) for region in position.region))


def _begin(turn: Turn, position: Position) -> Position:
    turn.marks["label"] = "Setup"
    return _out_of_sight(with_progress(stocked(position), stage="turns"))


def deal(turn: Turn, position: Position) -> Position:
    _during("setup", position)
    as_example(turn, "setup", Position(draw=position.draw))
    return _begin(turn, setup.set_up(turn, position))


def _ask_colours(turn: Turn, key: str, count: int, text: str) -> tuple[str, ...]:
    picks: list[str] = []
    for place in range(count):
        asked = f"{text} Tap the next one after {', '.join(picks)}." if picks else f"{text} Tap the leftmost."
        left = [colour for colour in COLOURS if colour not in picks]
        picks.append(turn.ask(f"{key}-{place + 1}", asked, None, left, colour_option))
    return tuple(picks)


def copy_setup(turn: Turn, position: Position) -> Position:
    _during("setup", position)
    colours = _ask_colours(turn, "region", REGIONS, "Which Workers mark the Regions, across the board?")
    priority = _ask_colours(turn, "priority", len(COLOURS), "What is the Automa's Priority?")
    regions = tuple(it._replace(colour=colour) for it, colour in zip(position.region, colours, strict=False))
    turn.do("You play first.", "", rules.YOU_PLAY_FIRST)
    return _begin(turn, position._replace(region=regions).with_automa(priority=priority))


def _shared(position: Position, *, acts: bool) -> Position:
    """Just what bears on a turn, to keep its link short."""
    automa = position.automa
    return Position(
        period=position.period,
        hiring=position.hiring,
        worker_by_hand=True,
        actions=position.actions,
        draw=position.draw if automa.last_token else 0,
        rulings=position.rulings,
        automa=automa if acts else Automa(automa.token, automa.priority, last_token=automa.last_token),
        region=position.region if acts else (),
    )


def _automa_turn(turn: Turn, position: Position, token: Token) -> Position:
    table = RememberingTable(turn, _out_of_sight(position).with_automa(token=token))
    turn.marks.update(order=list(position.automa.priority), shown=token_name(token))
    after = take_turn(table)
    as_example(turn, "turn", _shared(table.position, acts=token.icon in (TRAINS, MARKETS, WORKERS)))
    return _out_of_sight(after)


def _next_turn(turn: Turn, position: Position, token: Token) -> Position:
    play = progress(position)
    turn.marks["label"] = f"Turn {play.turns + 1}: {token_name(token)}"
    after = _automa_turn(turn, position, token)
    may_act = "may_act" in turn.marks
    return with_progress(
        after,
        turns=play.turns + 1,
        revealed=0 if position.automa.last_token else play.revealed + 1,
        may_act=may_act,
        old_priority=position.automa.priority if may_act and position.automa.last_token else (),
    )


def reveal(turn: Turn, position: Position, icon: str, arrow: str | None = None) -> Position:
    """The player has flipped the real token."""
    _during("turns", position)
    (token,) = TOKENS.read([{"icon": icon, **({"arrow": arrow} if arrow else {})}], ())
    # The real pile is in use, so what was left of ours no longer counts.
    return _next_turn(turn, with_progress(position, pile=()), token)


def draw(turn: Turn, position: Position) -> Position:
    play = _during("turns", position)
    if not play.kit.tokens:
        raise IllegalError("Enter your Action tokens first, from the menu.")
    token, *pile = play.pile or turn.shuffled(play.kit.tokens, f"pile/{play.turns}")
    return _next_turn(turn, with_progress(position, pile=tuple(pile)).with_automa(last_token=not pile), token)


def act(turn: Turn, position: Position, action: str) -> Position:
    """The rest of a Workers token's turn, in the few cases where it acts."""
    play, automa = _during("turns", position), position.automa
    if not play.may_act or action not in (TRAINS, MARKETS):
        raise IllegalError("The last token was not one that could still make it act.")
    turn.marks["label"] = f"Turn {play.turns}: it takes {ICONS[action]}"
    start = position.with_automa(
        took_from=position.space_of(action) + 1, priority=play.old_priority or automa.priority
    )
    after = _automa_turn(turn, start, automa.token._replace(goal_on_border=True))
    after = after.with_automa(took_from=None, priority=automa.priority)
    return with_progress(after, may_act=False, old_priority=())


def reshuffle(turn: Turn, position: Position) -> Position:
    play = _during("turns", position)
    turn.marks["label"] = "Reshuffle"
    return with_progress(
        setup.reshuffle(turn, position),
        revealed=0,
        old_priority=play.old_priority or position.automa.priority if play.may_act else (),
        last_pile=play.revealed or play.last_pile,
    )


def copy_region(turn: Turn, position: Position, index: int) -> Position:
    if index not in range(len(position.region)):
        raise IllegalError("There is no such Region.")
    table, name = Table(turn, position), position.region_name(index)
    turn.marks["label"] = f"Copying {name}"
    survey.copy_region(table, index, in_full=True)
    turn.note(f"{sentence(name)} is up to date.", "")
    return _out_of_sight(table.position)


def end_period(turn: Turn, position: Position) -> Position:
    _during("turns", position)
    table, period = Table(turn, _out_of_sight(position)), position.period
    turn.marks["label"] = f"Influence Scoring, Period {PERIODS[period]}"
    score_period(table)
    as_example(turn, "scoring", Position(period=period, region=table.position.region))
    after = with_progress(_out_of_sight(table.position), may_act=False, old_priority=())
    return after._replace(period=period + 1) if period + 1 in PERIODS else with_progress(after, stage="goals")


def _with_every_goal_met(position: Position) -> Position:
    """Keep the answer of a player who has not listed their goals."""
    if position.you.goals is not None:
        return position
    return position._replace(you=position.you._replace(goals=(True,), goal_names=("Every Solo Goal",)))


def _finish(turn: Turn, position: Position) -> Position:
    turn.marks["label"] = "Result"
    as_example(
        turn, "result", Position(you=position.you, final=position.final, objectives=position.objectives)
    )
    after = with_progress(ending.result(turn, position), stage="over")
    return _with_every_goal_met(after) if turn.report["won"] else after


def check_goals(turn: Turn, position: Position) -> Position:
    _during("goals", position)
    if not ending.every_goal_met(turn, position):
        return _finish(turn, position)
    turn.marks["label"] = "Solo Goals"
    turn.do(
        "You win. Make the Final Consolidation, then score.",
        "You achieved every Solo Goal.",
        rules.SOLO_GOALS,
    )
    return with_progress(_with_every_goal_met(position), stage="final")


def finish(turn: Turn, position: Position) -> Position:
    _during("final", position)
    if position.you.score is None:
        position = position._replace(final=ending.completed(turn, position))
    return _finish(turn, position)


MOVES: dict[str, Callable[..., Position]] = {
    move.__name__: move
    for move in (deal, copy_setup, reveal, draw, act, reshuffle, copy_region, end_period, check_goals, finish)
}
