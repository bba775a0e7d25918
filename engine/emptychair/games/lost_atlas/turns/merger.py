"""The Merger Round."""

from functools import partial

from emptychair.core.errors import IllegalError
from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.box.numbers import EXTRA_HUB_COST, Round
from emptychair.games.lost_atlas.state.changes import changes
from emptychair.games.lost_atlas.state.charters import certificates
from emptychair.games.lost_atlas.state.money import move_price
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.tokens import Site, with_hub, with_listed_city
from emptychair.games.lost_atlas.turns.ground import Ground
from emptychair.games.lost_atlas.turns.hubs import capital_hubs, waiting_hubs


def _take_over(turn: Turn, position: Position, minor: str, site: Site) -> Position:
    """Absorb a Minor. Expansive's hub may be in its home already, which then needs no other."""
    if site.has_hub(position):
        position = with_listed_city(position, site, home=minor)
    else:
        position = with_hub(position, site, position.hubs_left[0], home=minor)
    bot = position.conglomerate
    hubs = (*position.hubs_left, *[EXTRA_HUB_COST] * bool(powers_of([minor]).extra_hub))
    position = move_price(position, 1).with_bot(minors=(*bot.minors, minor), hubs_left=hubs)
    if bot.deck is not None:
        # Sorted first, so that the order in which two Minors are absorbed cannot change the shuffle.
        cards = sorted([*bot.deck, *certificates(minor)])
        position = position.with_bot(deck=tuple(turn.shuffled(cards, f"deck of {len(bot.minors) + 1}")))
    what = message("absorb", minor=minor, at=site.at, price=position.conglomerate.price)
    turn.do(what, "reaches_unlaunched_home", rules.MERGER, rules.ABSORBING)
    return position.without_in_columns(minor)


def _absorb_all(turn: Turn, position: Position, ground: Ground) -> Position:
    while position.hubs_left and (found := ground.home_to_absorb(turn, position)):
        if found.minor:
            position = _take_over(turn, position, found.minor, found.site)
        # On a map, the new hub or the Minor's ability may have brought a Capital within reach.
        if position.hubs_left and (position.map or not found.minor):
            position = capital_hubs(turn, position, ground.open_capital)
    return position


def merger_round(turn: Turn, position: Position, ground: Ground) -> Position:
    if position.round is Round.EXTRA_MERGER:
        if not (rule := position.powers.extra_merger_round):
            raise IllegalError(
                "there is an extra Merger Round only when the event is Merger Mania.", ("round",)
            )
        turn.note("extra_merger_round", "absorbs_as_usual", rule)
    if position.phase == "yellow":
        turn.note("no_merger_round", "still_yellow", rules.MERGER)
        return position
    after = waiting_hubs(turn, position, ground) if position.map and position.hubs_left else position
    after = ground.with_one_tie(turn, after, partial(_absorb_all, ground=ground), "ask_which_homes") or after
    turn.report["absorbed"] = changes(position, after).absorbed
    if not turn.report["absorbed"]:
        turn.note(
            "absorbs_nothing", "no_unlaunched_home" if after.hubs_left else "no_hubs_left", rules.MERGER
        )
    return after
