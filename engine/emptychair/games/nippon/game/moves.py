"""What each move does. It runs the procedure that an example would, and carries the game on.

`flow.apply` has checked that the move is legal.
"""

from collections.abc import Sequence

from emptychair.core.messages import Message, message
from emptychair.core.turn import Turn, shuffled
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import COLOURS, MARKETS, PERIODS, REGIONS, TRAINS, WORKERS
from emptychair.games.nippon.game.memory import RememberingFacts, progress, stocked, with_progress
from emptychair.games.nippon.state.position import Automa, Position, Stage, Token
from emptychair.games.nippon.turns import ending, setup, survey
from emptychair.games.nippon.turns.automa_turn import take_turn
from emptychair.games.nippon.turns.facts import Facts, colour_option
from emptychair.games.nippon.turns.scoring import score_period


def _in_doubt(position: Position) -> Position:
    """Mark the Regions as unchecked, unless the player enters their pieces: they play between our turns."""
    if progress(position).settings.tracking:
        return position
    return position._replace(region=tuple(region._replace(unchecked=True) for region in position.region))


def _begin(position: Position) -> Position:
    return _in_doubt(with_progress(stocked(position), stage=Stage.TURNS))


def deal(turn: Turn, position: Position) -> Position:
    turn.as_example("setup", Position(draw=position.draw))
    return _begin(setup.set_up(turn, position))


def _ask_colours(turn: Turn, key: str, count: int, question: Message) -> tuple[str, ...]:
    picks: list[str] = []
    for place in range(count):
        asked = [question, message("tap_next" if picks else "tap_leftmost", colours=tuple(picks))]
        left = [colour for colour in COLOURS if colour not in picks]
        picks.append(turn.ask(f"{key}-{place + 1}", asked, None, left, colour_option))
    return tuple(picks)


def copy_setup(turn: Turn, position: Position) -> Position:
    colours = _ask_colours(turn, "region", REGIONS, message("ask_region_colours"))
    priority = _ask_colours(turn, "priority", len(COLOURS), message("ask_priority"))
    regions = tuple(it._replace(colour=colour) for it, colour in zip(position.region, colours, strict=False))
    turn.do("play_first", None, rules.YOU_PLAY_FIRST)
    return _begin(position._replace(region=regions).with_automa(priority=priority))


def _shared(position: Position, *, acts: bool) -> Position:
    """Keep just what bears on a turn, to keep its link short."""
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
    facts = RememberingFacts(turn, _in_doubt(position).with_automa(token=token))
    after = take_turn(facts)
    turn.as_example("turn", _shared(facts.position, acts=token.icon in (TRAINS, MARKETS, WORKERS)))
    return _in_doubt(after)


def _next_turn(turn: Turn, position: Position, token: Token) -> Position:
    play = progress(position)
    after = _automa_turn(turn, position, token)
    may_act = bool(turn.so_far("may_also_act"))
    return with_progress(
        after,
        turns=play.turns + 1,
        revealed=0 if position.automa.last_token else play.revealed + 1,
        may_act=may_act,
        old_priority=position.automa.priority if may_act and position.automa.last_token else (),
    )


def reveal(turn: Turn, position: Position, icon: str, arrow: str | None = None) -> Position:
    """Play the Automa's turn with the real token that the player has flipped."""
    # The real pile is in use, so what was left of ours no longer counts.
    return _next_turn(turn, with_progress(position, pile=()), Token(icon, arrow))


def pile_to_draw(position: Position, seed: int) -> Sequence[Token]:
    """Give our pile, top first, shuffled afresh if it has run out."""
    play = progress(position)
    return play.pile or shuffled(play.kit.tokens, f"{seed}/pile/{play.turns}")


def draw(turn: Turn, position: Position) -> Position:
    token, *pile = pile_to_draw(position, turn.seed)
    return _next_turn(turn, with_progress(position, pile=tuple(pile)).with_automa(last_token=not pile), token)


def act(turn: Turn, position: Position, action: str) -> Position:
    """Play the rest of a Workers token's turn, in the few cases where it acts."""
    play, automa = progress(position), position.automa
    start = position.with_automa(
        took_from=position.space_of(action) + 1, priority=play.old_priority or automa.priority
    )
    after = _automa_turn(turn, start, automa.token._replace(goal_on_border=True))
    after = after.with_automa(took_from=None, priority=automa.priority)
    return with_progress(after, may_act=False, old_priority=())


def reshuffle(turn: Turn, position: Position) -> Position:
    play = progress(position)
    return with_progress(
        setup.reshuffle(turn, position),
        revealed=0,
        old_priority=play.old_priority or position.automa.priority if play.may_act else (),
        last_pile=play.revealed or play.last_pile,
    )


def copy_region(turn: Turn, position: Position, index: int) -> Position:
    facts = Facts(turn, position)
    survey.copy_region(facts, index, in_full=True)
    turn.note(facts.about(index, "up_to_date"), None)
    return _in_doubt(facts.position)


def end_period(turn: Turn, position: Position) -> Position:
    facts, period = Facts(turn, _in_doubt(position)), position.period
    score_period(facts)
    turn.as_example("scoring", Position(period=period, region=facts.position.region))
    after = with_progress(_in_doubt(facts.position), may_act=False, old_priority=())
    return (
        after._replace(period=period + 1)
        if period + 1 in PERIODS
        else with_progress(after, stage=Stage.GOALS)
    )


def _with_every_goal_met(position: Position) -> Position:
    """Keep the answer of a player who has not listed their goals."""
    if position.you.goals is not None:
        return position
    return position._replace(you=position.you._replace(goals=(True,), goal_names=("Every Solo Goal",)))


def _finish(turn: Turn, position: Position) -> Position:
    turn.as_example(
        "result", Position(you=position.you, final=position.final, objectives=position.objectives)
    )
    after = with_progress(ending.result(turn, position), stage=Stage.OVER)
    return _with_every_goal_met(after) if turn.report["won"] else after


def check_goals(turn: Turn, position: Position) -> Position:
    if not ending.every_goal_met(turn, position):
        return _finish(turn, position)
    turn.do("win_then_score", "every_goal", rules.SOLO_GOALS)
    return with_progress(_with_every_goal_met(position), stage=Stage.FINAL)


def finish(turn: Turn, position: Position) -> Position:
    if position.you.score is None:
        position = position._replace(final=ending.completed(turn, position))
    return _finish(turn, position)
