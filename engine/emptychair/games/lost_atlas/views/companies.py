"""Your companies: who holds their shares."""

from collections.abc import Iterable, Sequence
from typing import Any

from emptychair.core.game import Sheet
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.controls import (
    Path,
    button,
    edit,
    grid,
    group,
    note,
    number_field,
    open_sheet,
    row,
    select,
    set_to,
    then_close,
)
from emptychair.core.words import counted, listed, sentence
from emptychair.games.lost_atlas.box.modifiers import MINORS
from emptychair.games.lost_atlas.box.numbers import (
    EXTRA_HUB_COST,
    HUB_COST,
    INFINITE,
    MAX_TRAINS,
    SPARE_HUBS,
    TRAIN_PRICES,
)
from emptychair.games.lost_atlas.document.position_format import YOUR_TRAIN
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.fleets import without
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.tokens import spare_hubs
from emptychair.games.lost_atlas.views.figures import (
    CASH,
    choice,
    flag,
    minors_on_offer,
    price_field,
    with_expansion,
)
from emptychair.games.lost_atlas.views.words.places import possessive, train_name


def _share_pips(company: Company) -> Markup:
    held = (("you", company.your_shares), ("bot", company.conglomerate_shares), ("pool", company.pool_shares))
    pips = [
        tag("i", {"you": "Y", "bot": "C", "pool": "P"}[who], cls=f"ec-{who}")
        for who, count in held
        for _ in range(count)
    ]
    return tag("span", pips, [tag("i")] * company.treasury_shares, cls="ec-pips", aria_hidden="true")


def _holdings(company: Company) -> Child:
    if company.is_closed:
        return tag("small", "Closed")
    parts = [f"Treasury {company.treasury}"] * (company.treasury is not None)
    if company.trains is not None:
        parts.append(listed(map(train_name, company.trains)) or "no train")
    return tag("small", sentence(", ".join(parts))) if parts else None


def trains_field(title: str, path: Path, trains: Sequence[int], most: int) -> Child:
    """Offer to take any of some trains away, or to add one."""

    def holding(changed: Iterable[int]) -> list[object]:
        return [YOUR_TRAIN.write(train) for train in sorted(changed)]

    held = [
        button(
            set_to(path, holding(without(trains, it))),
            f"{train_name(it)} ✕",
            aria_label=f"Remove {train_name(it)}",
        )
        for it in trains
    ]
    kinds = [(holding([*trains, it]), train_name(it)) for it in (*TRAIN_PRICES, INFINITE)]
    add = select("Add a train", set_to(path), holding(trains), [(holding(trains), "Choose…"), *kinds])
    return group(title, row(held) if held else None, add if len(trains) < most else None)


def its_trains(position: Position, index: int) -> Child:
    company = position.company[index]
    return trains_field(
        f"{possessive(company.name)} trains", ("company", index, "trains"), company.trains or (), MAX_TRAINS
    )


def _ledger_fields(position: Position, index: int) -> Child:
    company, path = position.company[index], ("company", index)
    hubs = list(spare_hubs(position, company))
    sets = (
        sorted([*[0] * free, *[EXTRA_HUB_COST] * extra, *[HUB_COST] * dear])
        for free in (0, 1)
        for extra in (0, 1)
        for dear in range(SPARE_HUBS + 1)
    )
    options = [(it, listed(it) or "None") for it in (hubs, *(it for it in sets if it != hubs))]
    return [
        number_field("Treasury", set_to((*path, "treasury")), company.treasury, CASH),
        select("Spare hubs", set_to((*path, "hubs_left")), hubs, options),
        flag("Has a Pullman Car", (*path, "pullman"), on=company.pullman)
        if with_expansion(position)
        else None,
    ]


def company_cards(position: Position, *, addable: bool = True) -> Child:
    cards = [
        button(
            open_sheet("company", index),
            tag("span", company.name, " ", tag("b", "" if company.price is None else company.price)),
            _share_pips(company),
            tag(
                "small",
                f"You {company.your_shares}, it {company.conglomerate_shares}",
                f", pool {company.pool_shares}" * bool(company.pool_shares),
            ),
            _holdings(company),
            kind="company",
        )
        for index, company in enumerate(position.company)
    ]
    listed_now = {minor for company in position.company for minor in company.abilities}
    free = [
        it
        for it in minors_on_offer(position)
        if it not in listed_now and it not in position.conglomerate.minors
    ]
    options = [(None, "Choose…"), *(({"name": minor}, minor) for minor in free)]
    add = select("Add a company of yours", set_to(("company", len(position.company))), None, options)
    return grid(cards, add if addable else None)


def _may_be(company: Company, **flags: Any) -> bool:
    """Whether it would still be a company with room for the shares that are held."""
    changed = company._replace(**flags)
    is_named = changed.all_shares == 10 or changed.name in MINORS
    return not company.minors and is_named and changed.treasury_shares >= 0


def company_sheet(position: Position, index: int) -> Sheet | None:
    if not 0 <= index < len(position.company):
        return None
    company, path = position.company[index], ("company", index)
    shares = [
        choice(
            label,
            (*path, key),
            getattr(company, key),
            range(getattr(company, key) + company.treasury_shares + 1),
        )
        for label, key in (
            ("Your shares", "your_shares"),
            ("Its shares", "conglomerate_shares"),
            ("In the bank pool", "pool_shares"),
        )
    ]
    fields = grid(
        price_field(position, company.name, "" if position.settings.ledger else "Not known"),
        _ledger_fields(position, index) if position.settings.ledger else None,
        shares,
        flag("Has operated", (*path, "operated"), on=company.operated),
        flag("Is a Major", (*path, "major"), on=company.major)
        if _may_be(company, major=not company.major)
        else None,
        flag("Direct-to-Major", (*path, "direct"), on=company.direct)
        if with_expansion(position) and _may_be(company, direct=not company.direct)
        else None,
    )
    rest = note(f"Its own treasury holds the other {counted(company.treasury_shares, 'share')}.")
    return Sheet(
        company.name,
        [
            its_trains(position, index) if position.map or position.settings.ledger else None,
            fields,
            rest,
            button(then_close(edit("remove_company", company.name)), "Remove this company"),
        ],
    )
