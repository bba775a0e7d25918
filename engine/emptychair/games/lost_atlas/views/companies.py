"""Your companies: who holds their shares."""

from typing import Any

from emptychair.core.game import Sheet
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.controls import button, edit, grid, note, open_sheet, select, set_to, then_close
from emptychair.core.words import counted
from emptychair.games.lost_atlas.box.modifiers import MINORS
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.figures import (
    choice,
    flag,
    minors_on_offer,
    price_field,
    with_expansion,
)


def _share_pips(company: Company) -> Markup:
    held = (("you", company.your_shares), ("bot", company.conglomerate_shares), ("pool", company.pool_shares))
    pips = [
        tag("i", {"you": "Y", "bot": "C", "pool": "P"}[who], cls=f"ec-{who}")
        for who, count in held
        for _ in range(count)
    ]
    return tag("span", pips, [tag("i")] * company.treasury_shares, cls="ec-pips", aria_hidden="true")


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
        [fields, rest, button(then_close(edit("remove_company", company.name)), "Remove this company")],
    )
