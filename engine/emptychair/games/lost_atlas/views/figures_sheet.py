"""The sheet in which any figure can be corrected."""

from collections.abc import Iterable

from emptychair.core.game import Sheet
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.controls import (
    Path,
    button,
    edit,
    grid,
    group,
    number_field,
    row,
    select,
    set_to,
    switch,
)
from emptychair.core.words import listed, sentence
from emptychair.games.lost_atlas.board import Cell
from emptychair.games.lost_atlas.modifiers import LANDMARKS
from emptychair.games.lost_atlas.money import PRICES
from emptychair.games.lost_atlas.position import ROUNDS, Position
from emptychair.games.lost_atlas.tiles import COLOURS, printed_home, tiles_for
from emptychair.games.lost_atlas.views.figures import (
    CASH,
    card_field,
    choice,
    event_field,
    flag,
    minors_on_offer,
    settings,
    stack_field,
    train_field,
    with_expansion,
)

_HUBS_LEFT = ((60, 60, 40), (60, 60), (60, 40), (60,), (40,), ())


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
