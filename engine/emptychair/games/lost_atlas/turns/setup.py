"""Setting the Conglomerate up."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from emptychair.core.errors import IllegalError
from emptychair.core.messages import Saying, message
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn, named, run
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import HARD_FROM, LOWEST_START, MEDIUM_FROM, TOP_START
from emptychair.games.lost_atlas.state.changes import changes
from emptychair.games.lost_atlas.state.charters import certificates
from emptychair.games.lost_atlas.state.money import on_track
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.earnings import earning_stops, worth
from emptychair.games.lost_atlas.turns.ground import Ground

T = TypeVar("T")


def difficulty(value: int) -> str:
    return "easy" if value < MEDIUM_FROM else "medium" if value < HARD_FROM else "hard"


def _starting_network(turn: Turn, position: Position, ground: Ground) -> Position:
    position, stops = ground.stops(turn, ground.join_homes(turn, position))
    values = sorted((worth(position, stop) for stop in earning_stops(stops)), reverse=True)
    price = max(LOWEST_START, min(TOP_START["yellow"], on_track(sum(values))))
    what = message("set_price", price=price, values=values, total=sum(values))
    turn.do(what, "network_value", rules.STARTING_PRICE, rules.NETWORK_VALUE)
    level = turn.report["difficulty"] = difficulty(sum(values))
    turn.note(message("difficulty", level=level), "difficulty_bands", rules.DIFFICULTY)
    return position.with_bot(price=price)


class _FirstWay(Turn):
    """Takes the first side of every tie, and never works out the others."""

    def choose(self, text: Saying, rule: Rule, tied: Sequence[T], *_: object, **__: object) -> T:
        return tied[0]

    def branches(
        self, procedure: Callable[[Turn], T], effect: Callable[[T], Hashable]
    ) -> list[tuple[T, Turn]]:
        branch = _FirstWay(self.answers)
        return [(procedure(branch), branch)]


def _partner_option(position: Position, partner: str, ground: Ground) -> Option | None:
    """Offer a partner, with one way that the pair could start. None if their homes cannot be joined."""
    pair, first = position.with_bot(minors=(*position.conglomerate.minors, partner)), _FirstWay({})
    try:
        result = run(lambda _, at: _starting_network(first, at, ground), pair, {}) if position.map else None
    except IllegalError:
        return None
    if result is None or result.question:
        return named(partner)
    after, level = result.position, first.report["difficulty"]
    label = message(
        "partner",
        minor=partner,
        price=after.conglomerate.price,
        level=level,
        change=changes(pair, after),
        seen_in=after,
    )
    return Option(partner, label)


def choose_minors(turn: Turn, position: Position, ground: Ground) -> Position:
    minors, offered = position.conglomerate.minors, position.minors_in_game
    if len(minors) > 2:
        raise IllegalError(f"it starts with two Minors, not {len(minors)}.", ("conglomerate", "minors"))
    if len({*offered, *minors}) < 2:
        raise IllegalError("setup needs the homes of two Minors on the map.", ("map",))
    if not minors:
        minors = (
            turn.ask(
                "first Minor",
                "ask_first_minor",
                rules.PARTNERS,
                offered[:1] if len(offered) == 2 else offered,
            ),
        )
        position = position.with_bot(minors=minors)
    if len(minors) == 2:
        return position
    others = [minor for minor in offered if minor not in minors]
    partner = others[0] if len(others) == 1 else turn.answers.get("partner", "")
    if partner not in others:
        options = [option for minor in others if (option := _partner_option(position, minor, ground))]
        if not options:
            cause = f"the home of {minors[0]} cannot be joined to any other. Add blank hexes around it."
            raise IllegalError(cause, ("map",))
        partner = turn.ask(
            "partner", message("ask_partner", minor=minors[0]), rules.PARTNERS, options, lambda it: it
        ).id
    return position.with_bot(minors=(*minors, partner))


def _charter(turn: Turn, position: Position) -> None:
    bot, powers = position.conglomerate, position.powers
    turn.do(
        message("charter", minors=bot.minors, cash=bot.treasury),
        "with_presidency",
        rules.PARTNERS,
        rules.CHARTER,
    )
    if powers.extra_hub:
        turn.do("extra_hub_on_charter", "third_spare_hub", rules.EXPANSIVE_SETUP)
    what = message("home_hubs", at=[at for minor in bot.minors for at in position.map.homes(minor)] or None)
    why = "three_starting_hubs" if powers.two_homes else "two_starting_hubs"
    turn.do(what, why, rules.STARTING_PRICE, powers.two_homes, powers.two_homes and rules.TWIN_HOMES)


def _action_deck(turn: Turn, position: Position) -> Position:
    if position.is_live_game and position.settings.real_cards is None:
        real = turn.ask_if(
            "real cards", "ask_who_keeps_deck", rules.ACTION_DECK, "i_keep_deck", "page_keeps_deck"
        )
        position = position.with_settings(real_cards=real)
    cards = sorted(card for minor in position.conglomerate.minors for card in certificates(minor))
    what = message("we_keep_deck" if position.is_deck_ours else "shuffle_deck", cards=len(cards))
    turn.do(what, "each_is_an_action", rules.ACTION_DECK)
    is_unseen = position.is_live_game and not position.is_deck_ours
    return position.with_bot(deck=None if is_unseen else tuple(turn.shuffled(cards, "deck of 2")))


def _deal_columns(turn: Turn, position: Position) -> Position:
    others = [minor for minor in position.minors_in_game if minor not in position.conglomerate.minors]
    if not others or not (position.map or position.columns):
        turn.do("your_start", "you_keep_priority", rules.YOUR_START)
        return position
    dealt = turn.shuffled(others, "columns")
    half = (len(dealt) + 1) // 2
    turn.do(
        message("your_start", first=dealt[:half], second=dealt[half:] or None),
        "you_keep_priority",
        rules.YOUR_START,
    )
    return position._replace(columns=(tuple(dealt[:half]), tuple(dealt[half:])))


def set_up(turn: Turn, position: Position, ground: Ground) -> Position:
    position = choose_minors(turn, position, ground)
    if position.landmarks:
        turn.note("landmark_projects", "no_metropolitan", rules.LANDMARK_SETUP)
    _charter(turn, position)
    position = _action_deck(turn, _starting_network(turn, position, ground))
    turn.do(message("stack_trains", destinations=position.printed.destinations), "one_stack", rules.TRAINS)
    return _deal_columns(turn, position)
