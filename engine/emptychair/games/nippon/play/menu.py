"""The Play page's options, and the sheets that only a game has."""

from emptychair.core.game import Panel, PlayState, Sheet
from emptychair.core.markup import Child, tag
from emptychair.core.views.controls import (
    Tap,
    button,
    edit,
    grid,
    group,
    note,
    open_sheet,
    select,
    set_to,
    switch,
    then_close,
)
from emptychair.games.nippon.box.components import REGIONS, WORKERS
from emptychair.games.nippon.document.position_format import MOST_TOKENS, TOKENS
from emptychair.games.nippon.game.flow import FACES
from emptychair.games.nippon.game.memory import progress
from emptychair.games.nippon.play.buttons import move_button
from emptychair.games.nippon.state.player_box import PlayerBox
from emptychair.games.nippon.state.position import Position, Stage, Token, replaced
from emptychair.games.nippon.views import forms, parts, sheets
from emptychair.games.nippon.views.sheets.automa import (
    actions_sheet,
    arrow_ruling,
    colour_order,
    supply_fields,
)
from emptychair.games.nippon.views.sheets.regions import region_sheet

_BORDERS = ("black", "blue", "brown", "green", "grey", "orange", "pink", "purple", "red", "white", "yellow")


def options(position: Position) -> Child:
    play = progress(position)
    drawing = play.settings.drawing and bool(play.kit.tokens)
    toggle = set_to(["play", "drawing"], not drawing) if play.kit.tokens else open_sheet("tokens")
    return [
        tag(
            "div",
            switch(
                "Track my tokens and Trains",
                set_to(["play", "tracking"], not play.settings.tracking),
                on=play.settings.tracking,
            ),
            note("On: you enter each piece, and we do the counting. Off: we ask you who leads."),
            cls="ec-group",
        ),
        tag(
            "div",
            switch("Draw the Action tokens for me", toggle, on=drawing),
            note("Enter their faces once, and leave the real ones in the box."),
            cls="ec-group",
        ),
        arrow_ruling(position),
    ]


def menu(state: PlayState[Position, PlayerBox]) -> Child:
    position = state.position
    corrections = {
        "priority": "Priority",
        "region-colours": "Region colours",
        "supply": "Its Trains and rows",
        "goals": "Solo Goals",
    }
    copy = {
        "kit": "Its starting pieces",
        "tokens": "Action tokens",
        "actions": "Hiring spaces",
        "objectives": "Final Scoring",
    }
    return [
        options(position),
        None
        if progress(position).stage is Stage.SETUP
        else group(
            "Correct this game",
            forms.period(position),
            grid(button(open_sheet(name), label) for name, label in corrections.items()),
        ),
        group(
            "Your copy, kept between games", grid(button(open_sheet(name), it) for name, it in copy.items())
        ),
    ]


def _tokens(position: Position) -> Sheet:
    play = progress(position)
    tokens = play.kit.tokens

    def holding(now: tuple[Token, ...]) -> Tap:
        return edit("Action tokens", TOKENS.write(now))

    def border(index: int) -> Child:
        def written(colour: str) -> object:
            return TOKENS.write(replaced(tokens, index, tokens[index]._replace(border=colour)))

        colours = [(written(colour), colour.title() or "Not given") for colour in ("", *_BORDERS)]
        label = f"{parts.token_name(tokens[index])} border ({index + 1})"
        return select(label, edit("Action tokens"), TOKENS.write(tokens), colours)

    add = (
        parts.named(
            edit("add Action token", *TOKENS.write((face,))),
            parts.token_face(face),
            kind="pictured",
            name=f"Add {parts.token_label(face)}",
            quick=True,
            disabled=len(tokens) == MOST_TOKENS,
        )
        for face in FACES
    )
    held = (
        parts.named(
            holding(tokens[:index] + tokens[index + 1 :]),
            parts.token_face(token),
            kind="pictured",
            name=f"Remove {parts.token_label(token)}",
        )
        for index, token in enumerate(tokens)
    )
    sizes = [(size, str(size or "Not given")) for size in range(MOST_TOKENS + 1)]
    return Sheet(
        "Your Action tokens",
        [
            group(f"{len(tokens)} entered: tap one to remove it", parts.pad(held)) if tokens else None,
            grid(border(index) for index, token in enumerate(tokens) if token.icon == WORKERS),
            group("Tap each token that your copy has", parts.pad(add)),
            switch(
                "Draw them for me",
                set_to(["play", "drawing"], not play.settings.drawing),
                on=play.settings.drawing,
            ),
            note("A token that you add joins the pile at its next shuffle.")
            if tokens
            else select(
                "Or just how many there are", set_to(["play", "kit", "pile_size"]), play.kit.pile_size, sizes
            ),
        ],
    )


def _kit(position: Position) -> Sheet:
    more = button(open_sheet("supply"), "Correct what it has left in this game", kind="quiet")
    return Sheet(
        "The Automa's starting pieces",
        [
            note("Each new game starts with these."),
            supply_fields(position, starting=True),
            None if progress(position).stage is Stage.SETUP else more,
        ],
    )


def _copying(position: Position, index: int) -> Child:
    """In a game, a token can be corrected only once its market is copied."""
    region = position.region[index]
    if region.unmapped:
        return move_button(position, ("copy_region", index), "Copy its markets")
    loose = [*region.loose, *(space.automa for space in region.spaces if space.automa)]
    fresh = {"colour": region.colour, "trains": region.trains._asdict(), "unmapped": True, "unchecked": True}
    return button(
        then_close(set_to(["region", index], {**fresh, "loose": loose})),
        "Forget its markets, to copy them again",
    )


def sheet(state: PlayState[Position, PlayerBox], panel: Panel) -> Sheet | None:
    position = state.position
    match panel:
        case ("checklist",):
            return Sheet("Solo Goals", forms.goals(position))
        case ("region-colours", *_):
            return colour_order("Regions", panel, REGIONS, lambda it: edit("Region colours", it))
        case ("region", int(index)) if index in range(len(position.region)):
            return region_sheet(position, index, _copying(position, index))
        case ("tokens",):
            return _tokens(position)
        case ("kit",):
            return _kit(position)
        case ("supply",):
            more = button(open_sheet("kit"), "Correct what it starts every game with", kind="quiet")
            return Sheet("What the Automa has left", [supply_fields(position), more])
        case ("hiring", _):
            # A game does not mirror the Workers, so only the actions under a space can be wrong.
            return actions_sheet(position)
    return sheets.sheet(position, panel)
