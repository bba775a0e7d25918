"""The Merger Round."""

from emptychair.core.errors import IllegalError
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.changes import changes
from emptychair.games.lost_atlas.ground import ground_of
from emptychair.games.lost_atlas.modifiers import powers_of
from emptychair.games.lost_atlas.money import move_price
from emptychair.games.lost_atlas.places import possessive
from emptychair.games.lost_atlas.position import EXTRA_HUB_COST, Position, certificates


def take_over(turn: Turn, position: Position, minor: str, home: str) -> Position:
    """Everything about absorbing a Minor but the hub itself, which the caller has placed."""
    bot = position.conglomerate
    hubs = (*position.hubs_left, *[EXTRA_HUB_COST] * bool(powers_of([minor]).extra_hub))
    position = move_price(position, 1).with_bot(minors=(*bot.minors, minor), hubs_left=hubs)
    if bot.deck is not None:
        # Sorted first, so that the order in which two Minors are absorbed cannot change the shuffle.
        cards = sorted([*bot.deck, *certificates(minor)])
        position = position.with_bot(deck=tuple(turn.shuffled(cards, f"deck of {len(bot.minors) + 1}")))
    turn.do(
        f"It absorbs {minor}: put a free hub on {home}, shuffle {possessive(minor)} 4 certificates into the "
        "Action Deck, set its charter beside the Conglomerate's, and move its price up to "
        f"{position.conglomerate.price}.",
        "It is connected to that unlaunched Minor's home and has a hub. It has the Minor's ability at once.",
        rules.MERGER,
        rules.ABSORBING,
    )
    columns = tuple(tuple(name for name in column if name != minor) for column in position.columns)
    return position._replace(columns=columns)


def merger_round(turn: Turn, position: Position) -> Position:
    if position.round == "extra MR":
        if not (rule := position.powers.extra_merger_round):
            raise IllegalError(
                "there is an extra Merger Round only when the event is Merger Mania.", ("round",)
            )
        turn.note("This is an extra Merger Round.", "It absorbs as in any other.", rule)
    if position.phase == "yellow":
        why = "It is still the yellow phase, which the first green train ends."
        turn.note("There is no Merger Round.", why, rules.MERGER)
        return position
    after = ground_of(position).absorb_minors(turn, position) if position.hubs_left else position
    turn.report["absorbed"] = changes(position, after).absorbed
    if not turn.report["absorbed"]:
        why = "It is connected to no unlaunched Minor's home." if after.hubs_left else "It has no hub left."
        turn.note("It absorbs nothing.", why, rules.MERGER)
    return after
