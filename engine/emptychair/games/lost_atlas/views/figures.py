"""The figures that are not on the map: at a glance, and as fields."""

from collections.abc import Iterable, Sequence
from typing import Any

from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.answer import citation
from emptychair.core.views.controls import (
    Path,
    button,
    edit,
    open_sheet,
    select,
    set_to,
    switch,
)
from emptychair.core.words import listed, sentence
from emptychair.games.lost_atlas.box.modifiers import BASE_MINORS, EVENTS, MINORS, NEW_MINORS
from emptychair.games.lost_atlas.box.numbers import ENDLESS, FULL_STACK, MAX_CASH, PRICES, TRAIN_PRICES
from emptychair.games.lost_atlas.document.edits import cards_on_offer
from emptychair.games.lost_atlas.document.position_format import Rulings
from emptychair.games.lost_atlas.state.money import price_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.words.turns import standing_power

CASH = range(MAX_CASH + 1)


def with_expansion(position: Position) -> bool:
    stops = [position.map[at] for at in position.map.stops]
    used, on_map = {*position.conglomerate.minors, *(it.home for it in stops)}, any(it.name for it in stops)
    return position.landmarks or on_map or bool(position.event) or not used.isdisjoint(NEW_MINORS)


def minors_on_offer(position: Position) -> list[str]:
    return list(MINORS if with_expansion(position) else BASE_MINORS)


def choice(label: str, path: Path, current: Any, values: Iterable[Any], unset: str = "") -> Markup:
    options = [(None, unset)] * bool(unset) + [(value, sentence(str(value))) for value in values]
    return select(label, set_to(path), current, options)


def flag(label: str, path: Path, *, on: bool) -> Markup:
    return switch(label, set_to(path, not on), on=on)


def at_a_glance(before: Position, after: Position, *, money: bool = True) -> Markup:
    """The Conglomerate's figures, as one button that opens them all."""

    def read(position: Position) -> dict[str, object]:
        bot = position.conglomerate
        cash = {"Treasury": f"{bot.treasury}{'+' * bot.at_least}"} if money else {}
        return {
            **cash,
            "Price": bot.price,
            "Train": bot.train or "–",
            "Hubs left": len(position.hubs_left),
            "Phase": position.phase,
        }

    was = read(before)
    figures = [
        tag(
            "span",
            tag("small", name),
            " ",
            tag("b", f"{was[name]} → {now}" if now != was[name] else str(now)),
            " ",
        )
        for name, now in read(after).items()
    ]
    return button(open_sheet("figures"), figures, kind="glance", aria_description="Change the figures")


def powers_in_view(position: Position) -> Child:
    active = [(name, MINORS[name]) for name in position.conglomerate.minors]
    active += [(position.event, EVENTS[position.event])] if position.event in EVENTS else []
    powers = [
        tag(
            "span",
            citation(it.rule, name),
            (does := standing_power(name)) and f": {does[0].lower()}{does[1:]}",
        )
        for name, it in active
    ]
    return tag("p", powers, cls="ec-note ec-powers")


def price_field(position: Position, name: str, unset: str = "") -> Markup:
    prices = [(None, unset)] * bool(unset) + [(price, str(price)) for price in PRICES]
    return select("Price", edit("price", name), price_of(position, name), prices)


def card_field(position: Position) -> Markup:
    bot = position.conglomerate
    unset = "Top of the deck" if bot.deck else "Not known" if bot.deck is None else "The deck is empty"
    cards = [(str(card), str(card)) for card in cards_on_offer(position)]
    return select("Card", edit("card"), bot.card and str(bot.card), [(None, unset), *cards])


def train_field(position: Position) -> Markup:
    trains = [(None, "None"), *((train, f"{train}-train") for train in TRAIN_PRICES)]
    return select("Its train", edit("train"), position.conglomerate.train, trains)


def stack_words(stack: Sequence[int] | None) -> str:
    if not stack:
        return "not known" if stack is None else "none"
    if tuple(stack) != FULL_STACK[-len(stack) :]:
        return listed(stack, "then")
    return f"{stack[0]}-train" + f", {stack.count(stack[0])} left" * (stack[0] != ENDLESS)


def stack_field(position: Position) -> Markup:
    now = None if position.train_stack is None else list(position.train_stack)
    lowest = position.conglomerate.train or 0
    stacks = [list(FULL_STACK[start:]) for start, top in enumerate(FULL_STACK) if top >= lowest]
    own = [] if now is None or now in stacks else [(now, sentence(stack_words(now)))]
    options = [(None, "Not known"), *own, *((it, stack_words(it)) for it in stacks)]
    return select("Top of the stack", edit("stack"), now, options)


def event_field(position: Position) -> Markup:
    events = dict.fromkeys(filter(None, [*EVENTS, position.event]))
    return choice("Event", ("event",), position.event or None, events, "None, or another")


def settings(position: Position) -> Child:
    targets = [("nearest", "The nearest"), ("kind-first", "The best kind first")]
    return [
        select(
            "Target (our ruling)",
            set_to(("rulings", "target")),
            Rulings.of(position.settings).target,
            targets,
        ),
        flag("Choose ties for me", ("choose_for_me",), on=position.settings.choose_for_me),
    ]
