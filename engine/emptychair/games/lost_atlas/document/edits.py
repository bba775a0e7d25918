"""Corrections to the figures. Each keeps the position one that can be played on."""

from collections.abc import Callable, Mapping
from typing import Any

from emptychair.core.turn import shuffled
from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.box.numbers import (
    ENDLESS,
    EXTRA_HUB_COST,
    FULL_STACK,
    TRAIN_PHASES,
    UNDER_CHARTER,
    Round,
)
from emptychair.games.lost_atlas.box.tiles import COLOURS
from emptychair.games.lost_atlas.document import map_edits
from emptychair.games.lost_atlas.document.map_edits import with_spares_in_step
from emptychair.games.lost_atlas.document.position_format import CITY
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, Cell
from emptychair.games.lost_atlas.state.charters import Card, Company, certificates
from emptychair.games.lost_atlas.state.money import price_of, with_price
from emptychair.games.lost_atlas.state.painting import as_home, with_cells
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.state.tokens import with_hubs_renamed


def name_minors(position: Position, minors: list[str]) -> Position:
    """Change the list. A Minor that joins or leaves it takes its cards and its hub along."""
    bot = position.conglomerate
    deck = bot.deck and tuple(card for card in bot.deck if card.minor in minors)
    joining = [card for minor in minors if minor not in bot.minors for card in certificates(minor)]
    if deck is not None and joining:
        deck = tuple(shuffled([*deck, *joining], repr(deck)))
    spares = bot.hubs_left
    if spares is not None and powers_of(minors).extra_hub != position.powers.extra_hub:
        spares = (
            *(it for it in spares if it != EXTRA_HUB_COST),
            *[EXTRA_HUB_COST] * (not position.powers.extra_hub),
        )
    return position.with_bot(
        minors=tuple(minors),
        card=bot.card if bot.card and bot.card.minor in minors else None,
        deck=deck,
        played=tuple(card for card in bot.played if card.minor in minors),
        hubs_left=spares,
    )


def toggle_minor(position: Position, minor: str) -> Position:
    """Mark a Minor as absorbed, or as not absorbed after all."""
    minors = position.conglomerate.minors
    joins = minor not in minors
    before = after = name_minors(position, [it for it in minors if it != minor] + [minor] * joins)
    for at in position.map.homes(minor)[: 1 if joins else None]:
        cell = position.map[at]
        if not joins:
            after = after.with_hex(
                at, hubs=tuple(it for it in cell.hubs if it != CONGLOMERATE), extra_hub=False
            )
        elif not cell.has_hub() and len(cell.hubs) < cell.slots():
            after = after.with_hex(at, hubs=(*cell.hubs, CONGLOMERATE))
    return with_spares_in_step(before, after)


def swap_minor(position: Position, old: str, new: str) -> Position:
    """Another company takes this one's place, on its home and on its cards."""
    bot, swap = position.conglomerate, {old: new, new: old}
    cells: dict[Hex, Cell | None] = {}
    for at, cell in position.map:
        hubs = tuple(swap.get(hub, hub) for hub in cell.hubs)
        cell = cell._replace(hubs=hubs, far_hubs=tuple(swap.get(hub, hub) for hub in cell.far_hubs))
        second_home = cell.home in swap and at != position.map.homes(cell.home)[0]
        cells[at] = (
            cell._replace(home="")
            if second_home
            else as_home(cell, swap[cell.home])
            if cell.home in swap
            else cell
        )

    def card(it: Card) -> Card:
        return it._replace(minor=swap.get(it.minor, it.minor))

    def company(it: Company) -> Company:
        return it._replace(
            name=swap.get(it.name, it.name), minors=tuple(swap.get(minor, minor) for minor in it.minors)
        )

    minors = tuple(swap.get(minor, minor) for minor in bot.minors)
    position = position._replace(operating=swap.get(position.operating, position.operating))
    return with_cells(position._replace(company=tuple(map(company, position.company))), cells).with_bot(
        minors=minors,
        card=bot.card and card(bot.card),
        deck=bot.deck and tuple(map(card, bot.deck)),
        played=tuple(map(card, bot.played)),
        hubs_left=name_minors(position, list(minors)).conglomerate.hubs_left,
    )


def homes_to_take(position: Position, index: int, minor: str) -> list[Hex] | None:
    """For setup: the hexes that a Minor takes over so as to have its homes. None if there are too few."""
    board, powers, chosen = position.map, powers_of([minor]), position.conglomerate.minors
    wanted = 0 if powers.chooses_home or not board else 1 + bool(powers.two_homes) - len(board.homes(minor))
    replaced = board.homes(chosen[index]) if index < len(chosen) and chosen[index] != minor else []
    free = [at for at, cell in board if cell.terrain == "city" and cell.home not in (*chosen, minor)]
    # The replaced Minor's home comes first, then an unchosen Minor's, then a basic city.
    hexes = [*(() if minor in chosen else replaced), *sorted(free, key=lambda at: not board[at].home)]
    return hexes[:wanted] if len(hexes) >= wanted else None


def pick_minor(position: Position, index: int, minor: str | None) -> Position:
    """Choose one of its two Minors for setup."""
    minors = list(position.conglomerate.minors)
    if minor:
        homes = homes_to_take(position, index, minor) or []
        position = with_cells(position, {at: as_home(position.map[at], minor) for at in homes})
    if minor in minors and index < len(minors):
        minors[minors.index(minor)] = minors[index]
    minors[index : index + 1] = [minor] if minor else []
    return name_minors(position, list(dict.fromkeys(minors)))


def treasury(position: Position, amount: int) -> Position:
    return position.with_bot(treasury=amount, at_least=False)


def price(position: Position, name: str, amount: int | None) -> Position:
    return position if amount == price_of(position, name) else with_price(position, name, amount)


def cards_on_offer(position: Position) -> list[Card]:
    """List the cards that can be put in play. In a game, those that it has used are gone."""
    bot = position.conglomerate
    cards = (
        position.cards_left
        if position.is_live_game
        else [it for minor in bot.minors for it in certificates(minor)]
    )
    return sorted({*cards, *filter(None, [bot.card])})


def card(position: Position, text: str | None) -> Position:
    """Take a card out of the deck and put it in play. The one that was in play goes back on top."""
    bot = position.conglomerate
    chosen = next((it for it in cards_on_offer(position) if str(it) == text), None)
    if bot.deck is None or chosen == bot.card:
        return position.with_bot(card=chosen)
    deck = [*filter(None, [bot.card if position.is_live_game else None]), *bot.deck]
    if chosen and chosen in deck and position.is_live_game:
        deck.remove(chosen)
    return position.with_bot(card=chosen, deck=tuple(deck))


def train(position: Position, number: int | None) -> Position:
    """Trains are bought in order, so none below its own can be left on the stack."""
    stack = position.train_stack
    after = position.with_bot(train=number)
    if not number:
        return after
    if stack and stack[0] < number:
        after = after._replace(train_stack=tuple(it for it in stack if it >= number) or None)
    best = position.best_train and max(position.best_train, number)
    named = position.named_phase and max(position.named_phase, TRAIN_PHASES[number], key=COLOURS.index)
    return after._replace(best_train=best, named_phase=named)


def stack(position: Position, trains: list[int] | None) -> Position:
    """In a game, the stack shows which trains have been bought, and so the phase."""
    after = position._replace(train_stack=None if trains is None else tuple(trains))
    if not trains or not position.is_live_game:
        return after
    bought = [*FULL_STACK[: -len(trains)], position.conglomerate.train or 0]
    best = ENDLESS if trains == [ENDLESS] and position.best_train == ENDLESS else max(bought)
    return after._replace(best_train=best or None, named_phase=None)


def round_(position: Position, name: str) -> Position:
    """In a game, go to the start of another round. A share that it has issued is not issued again."""
    after = position._replace(round=Round(name))
    if not position.is_live_game or name == position.round:
        return after
    issued = after.round is Round.OR1 and position.under_charter <= UNDER_CHARTER - position.cycle
    after = after.with_progress(stage=Stage.ROUND, acted=(), turn=None)._replace(
        you=position.you._replace(bankrupt=False)
    )
    # Between its action and its earnings, the card in play is among those played already.
    return after.with_bot(
        issued=issued, card=None if position.progress.stage is Stage.EARNINGS else position.conglomerate.card
    )


def city(position: Position, index: int, fields: Mapping[str, Any] | None) -> Position:
    """Change a city of the list, or remove it."""
    cities = list(position.conglomerate.cities or ())
    cities[index : index + 1] = [CITY.read(fields, ())] if fields is not None else []
    return with_spares_in_step(position, position.with_bot(cities=tuple(cities)))


def open_columns(position: Position) -> Position:
    """Let any Minor be launched, wherever it stands in the columns."""
    return position.with_settings(any_minor=True)


def remove_company(position: Position, name: str) -> Position:
    position = with_hubs_renamed(position, {name: None})
    position = position._replace(operating="") if position.operating == name else position
    return position._replace(company=tuple(company for company in position.company if company.name != name))


def new_map(position: Position, seed: int) -> Position:
    from emptychair.games.lost_atlas.state.dealing import deal

    pieces, board = deal(seed)
    return Position(pieces=pieces, map=board, settings=position.settings, landmarks=position.landmarks)


def still_good(before: Position, after: Position, answers: Mapping[str, str]) -> Mapping[str, str]:
    """Give the answers that outlast a correction. Track laid for another card does not."""
    was, now = before.conglomerate, after.conglomerate
    if was.minors != now.minors:
        return {}
    if now.card != was.card and str(now.card) != answers.get("card"):
        answers = {key: it for key, it in answers.items() if key.startswith(("top train", "treasury"))}
    if (now.treasury, now.at_least) != (was.treasury, was.at_least):
        answers = {**answers, "treasury": str(now.treasury)}
    return answers


_OF_THE_MAP = (
    *(map_edits.paint, map_edits.landmark, map_edits.add_hex, map_edits.tile, map_edits.hub),
    *(map_edits.set_on_hex, map_edits.other_half, map_edits.turn_hex, new_map),
)
_OF_THE_FIGURES = (
    toggle_minor,
    swap_minor,
    pick_minor,
    treasury,
    price,
    card,
    train,
    stack,
    round_,
    city,
    remove_company,
    open_columns,
)
EDITS: dict[str, Callable[..., Position]] = {
    it.__name__.rstrip("_"): it for it in (*_OF_THE_MAP, *_OF_THE_FIGURES)
}
