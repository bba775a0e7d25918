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
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS, Role
from emptychair.games.lost_atlas.box.numbers import LAST_CYCLE, MAX_TRAINS, Round
from emptychair.games.lost_atlas.box.tiles import COLOURS, printed_home, tiles_for
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, Cell
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.views.companies import trains_field
from emptychair.games.lost_atlas.views.figures import (
    CASH,
    card_field,
    choice,
    event_field,
    flag,
    minors_on_offer,
    price_field,
    settings,
    stack_field,
    train_field,
    with_expansion,
)

_HUBS_LEFT = ((60, 60, 40), (60, 60), (60, 40), (60,), (40,), ())


def _printed(position: Position, *, shown: bool = False) -> Child:
    """Figures with a single source, which the player's own components overrule."""

    def one_of(label: str, values: Iterable[int], index: int, path: Path) -> Markup:
        now = list(values)
        options = [
            ([*now[:index], it, *now[index + 1 :]], str(it))
            for it in sorted({*range(0, 201, 10), now[index]})
        ]
        return select(label, set_to(path), now, options)

    fields = [
        one_of(f"Destinations, {it}", position.printed.destinations, at, ("destinations",))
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
    return tag("details", tag("summary", "Printed revenues"), grid(fields), cls="ec-why", open=shown)


def _expansion(position: Position) -> Child:
    bot = position.conglomerate
    once = [
        switch(
            f"{name} used",
            set_to(("conglomerate", "used"), sorted({*bot.used} ^ {name})),
            on=name in bot.used,
        )
        for name, landmark in LANDMARKS.items()
        if landmark.role is Role.ONCE
    ]
    pullman = number_field(
        "Pullman Car adds", set_to(("pullman_value",)), position.printed.pullman_value, range(1001)
    )
    has_car = flag("Has a Pullman Car", ("conglomerate", "pullman"), on=bot.pullman)
    return group("Landmarks", grid(event_field(position), once, has_car, pullman if bot.pullman else None))


def _its_figures(position: Position) -> Child:
    bot, yours = position.conglomerate, position.you.conglomerate_shares
    hubs = [(list(it), listed(it) or "None") for it in dict.fromkeys([*_HUBS_LEFT, position.hubs_left])]

    def shares(label: str, path: Path, now: int, most: int) -> Markup:
        """More can come only from the bank pool."""
        return choice(label, path, now, range(max(now, min(most, now + position.pool_shares)) + 1))

    return grid(
        number_field("Treasury", edit("treasury"), bot.treasury, CASH),
        price_field(position, CONGLOMERATE),
        train_field(position),
        card_field(position) if position.progress.stage is not Stage.EARNINGS else None,
        select("Spare hubs", set_to(("conglomerate", "hubs_left")), list(position.hubs_left), hubs),
        shares("Shares in its treasury", ("conglomerate", "shares"), bot.shares, 10),
        shares("Under its charter", ("conglomerate", "under_charter"), position.under_charter, 3),
        shares("Its shares that you hold", ("you", "conglomerate_shares"), yours, 6),
    )


def _game_figures(position: Position) -> Child:
    usual = (
        position.rounds_held
        if position.is_live_game
        else [*position._replace(named_phase="green").rounds_held]
    )
    rounds = [(it, it) for it in Round if it in (*usual, position.round)]
    cash = number_field("Your cash", set_to(("you", "cash")), position.you.cash, CASH)
    forget = (
        button(set_to(("you", "cash"), None), "Clear your cash") if position.you.cash is not None else None
    )
    return grid(
        choice("Cycle", ("cycle",), position.cycle, range(1, LAST_CYCLE + 1)),
        select("Round", edit("round"), position.round, rounds),
        choice("Phase", ("phase",), position.phase, COLOURS),
        stack_field(position),
        # With the ledger off we do not follow your cash, and ask for it at the end.
        (cash if position.settings.ledger else None) if position.is_live_game else (cash, forget),
        settings(position),
    )


def _its_minors(position: Position) -> Child:
    minors = position.conglomerate.minors
    # In a game its first two stay, since their homes hold its starting hubs.
    fixed = position.launched - {*minors[2 if position.is_live_game else 0 :]}
    known = position.minors_in_game if position.is_live_game else minors_on_offer(position)
    has_no_hub = position.is_live_game and not position.hubs_left
    return row(
        button(
            edit("toggle_minor", minor),
            minor,
            pressed=minor in minors,
            disabled=minor in fixed or (has_no_hub and minor not in minors),
        )
        for minor in dict.fromkeys([*known, *minors])
    )


def figures_sheet(position: Position, *more: Child, playing: bool = False) -> Sheet:
    if playing and not position.progress.stage.is_after_setup:
        return Sheet("Figures", _printed(position, shown=True))
    return Sheet(
        "Figures",
        [
            group("The Conglomerate", _its_figures(position)),
            group("The game", _game_figures(position)),
            trains_field("Trains in the bank pool", ("pool_trains",), position.pool_trains, MAX_TRAINS)
            if position.settings.ledger
            else None,
            group("Its Minors", _its_minors(position)),
            _expansion(position) if with_expansion(position) else None,
            _printed(position),
            more,
        ],
    )
