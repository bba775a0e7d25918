"""Everything that is not on the map: shown at a glance, and changed in a sheet."""

from collections.abc import Iterable
from typing import Any

from emptychair.core.game import Sheet
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.answer import citation
from emptychair.core.views.controls import (
    Path,
    button,
    edit,
    grid,
    group,
    number_field,
    open_sheet,
    row,
    select,
    set_to,
    switch,
)
from emptychair.core.words import listed, sentence
from emptychair.games.lost_atlas.board import Cell
from emptychair.games.lost_atlas.modifiers import BASE_MINORS, EVENTS, LANDMARKS, MINORS, NEW_MINORS
from emptychair.games.lost_atlas.money import MAX_CASH, PRICES
from emptychair.games.lost_atlas.position import ROUNDS, Card, Position
from emptychair.games.lost_atlas.tiles import COLOURS, printed_home, tiles_for
from emptychair.games.lost_atlas.trains import ENDLESS, FULL_STACK, TRAIN_PRICES

CASH = range(MAX_CASH + 1)
_HUBS_LEFT = ((60, 60, 40), (60, 60), (60, 40), (60,), (40,), ())


def with_expansion(position: Position) -> bool:
    used = {*position.conglomerate.minors, *(cell.home for _, cell in position.map)}
    on_map = any(cell.name for _, cell in position.map)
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
        tag("span", citation(it.rule, name), it.standing and f": {it.standing[0].lower()}{it.standing[1:]}")
        for name, it in active
    ]
    return tag("p", powers, cls="ec-note ec-powers")


def card_field(position: Position) -> Markup:
    bot = position.conglomerate
    cards = [str(Card(minor, president)) for minor in bot.minors for president in (False, True)]
    unset = "Top of the deck" if bot.deck else "Not known" if bot.deck is None else "The deck is empty"
    return choice("Card", ("conglomerate", "card"), bot.card and str(bot.card), cards, unset)


def train_field(position: Position) -> Markup:
    trains = [(None, "None"), *((train, f"{train}-train") for train in TRAIN_PRICES)]
    return select("Its train", set_to(("conglomerate", "train")), position.conglomerate.train, trains)


def stack_field(position: Position) -> Markup:
    now = None if position.train_stack is None else list(position.train_stack)

    def words(stack: list[int]) -> str:
        return (
            "None"
            if not stack
            else f"{stack[0]}-train" + f", {stack.count(stack[0])} left" * (stack[0] != ENDLESS)
        )

    stacks = [list(FULL_STACK[start:]) for start in range(len(FULL_STACK))]
    own = [] if now is None or now in stacks else [(now, listed(now, "then") or "None")]
    return select(
        "Top of the stack",
        set_to(("train_stack",)),
        now,
        [(None, "Not known"), *own, *((it, words(it)) for it in stacks)],
    )


def event_field(position: Position) -> Markup:
    events = dict.fromkeys(filter(None, [*EVENTS, position.event]))
    return choice("Event", ("event",), position.event or None, events, "None, or another")


def settings(position: Position) -> Child:
    targets = [("nearest", "The nearest"), ("kind-first", "The best kind first")]
    return [
        select("Target (our ruling)", set_to(("rulings", "target")), position.rulings.target, targets),
        flag("Choose ties for me", ("choose_for_me",), on=position.choose_for_me),
    ]


def _printed(position: Position) -> Child:
    """Figures with a single source, which the player's own components overrule."""

    def one_of(label: str, values: Iterable[int], index: int, path: Path) -> Markup:
        now = list(values)
        options = [
            ([*now[:index], it, *now[index + 1 :]], str(it))
            for it in sorted({*range(0, 201, 10), now[index]})
        ]
        return select(label, set_to(path), now, options)

    fields = [
        one_of(f"Destinations, {it}", position.destinations, at, ("destinations",))
        for at, it in enumerate(COLOURS)
    ]
    tiles = [
        printed_home("Eastern Mining", 0),
        printed_home("Northern Port", 0),
        *tiles_for("capital", "grey").values(),
    ]
    tiles += [
        tile for on in ("mine", "port") for colour in COLOURS for tile in tiles_for(on, colour).values()
    ]
    for name, tile in {f"{tile.colour} {tile.on}": tile for tile in tiles}.items():
        values = [position.revenue(Cell("city", tile=tile), stop) for stop in range(1 + (tile.on == "mine"))]
        labels = [sentence(name), sentence(f"{name}, far stop")]
        fields += [one_of(labels[stop], values, stop, ("revenues", name)) for stop in range(len(values))]
    return tag("details", tag("summary", "Printed revenues"), grid(fields), cls="ec-why")


def _expansion(position: Position) -> Child:
    bot = position.conglomerate
    once = [
        switch(
            f"{name} used",
            set_to(("conglomerate", "used"), sorted({*bot.used} ^ {name})),
            on=name in bot.used,
        )
        for name, landmark in LANDMARKS.items()
        if landmark.role == "once"
    ]
    pullman = number_field(
        "Pullman Car adds", set_to(("pullman_value",)), position.pullman_value, range(1001)
    )
    has_car = flag("Has a Pullman Car", ("conglomerate", "pullman"), on=bot.pullman)
    return group("Landmarks", grid(event_field(position), once, has_car, pullman if bot.pullman else None))


def figures_sheet(position: Position, *more: Child) -> Sheet:
    bot, you = position.conglomerate, position.you
    hubs = [(list(it), listed(it) or "None") for it in dict.fromkeys([*_HUBS_LEFT, position.hubs_left])]
    minors = [
        button(
            edit(
                "name_minors", [it for it in bot.minors if it != minor] + [minor] * (minor not in bot.minors)
            ),
            minor,
            pressed=minor in bot.minors,
        )
        for minor in minors_on_offer(position)
    ]
    its = grid(
        number_field("Treasury", edit("treasury"), bot.treasury, CASH),
        choice("Price", ("conglomerate", "price"), bot.price, PRICES),
        train_field(position),
        card_field(position),
        select("Spare hubs", set_to(("conglomerate", "hubs_left")), list(position.hubs_left), hubs),
        choice("Shares in its treasury", ("conglomerate", "shares"), bot.shares, range(11)),
        choice("Under its charter", ("conglomerate", "under_charter"), position.under_charter, range(4)),
        choice("Its shares that you hold", ("you", "conglomerate_shares"), you.conglomerate_shares, range(7)),
    )
    rounds = ROUNDS if with_expansion(position) else [it for it in ROUNDS if it not in ("OR3", "extra MR")]
    game = grid(
        choice("Cycle", ("cycle",), position.cycle, range(1, 5)),
        choice("Round", ("round",), position.round, rounds),
        choice("Phase", ("phase",), position.phase, COLOURS),
        stack_field(position),
        number_field("Your cash", set_to(("you", "cash")), you.cash, CASH),
        settings(position),
    )
    return Sheet(
        "Figures",
        [
            group("The Conglomerate", its),
            group("The game", game),
            group("Its Minors", row(minors)),
            _expansion(position) if with_expansion(position) else None,
            _printed(position),
            more,
        ],
    )
