"""The Automa's Local Markets action."""

from emptychair.core.turn import Option
from emptychair.core.words import listed, sentence
from emptychair.games.nippon import rules, survey
from emptychair.games.nippon.components import MARKETS, PERIODS, ROWS, TOKEN_VALUES
from emptychair.games.nippon.position import Position, Region, replaced, without
from emptychair.games.nippon.regions import choose_region, lead_question
from emptychair.games.nippon.spaces import Offer, Spot, rank_spaces
from emptychair.games.nippon.table import Table


class _Sell:
    rule = rules.NO_USABLE_SPACE

    def __init__(self, table: Table, offer: Offer) -> None:
        self.table = table
        self.offer = offer
        self._usable: dict[int, bool] = {}
        """What the player says of a Region whose markets they would rather not copy."""

    def obstacle(self, index: int) -> str:
        region, offer = self.table.position.region[index], self.offer
        if not region.is_known:
            return "" if self._usable.get(index, True) else "you said that no space there is open to it."
        ranking = rank_spaces(region, offer)
        if ranking.best:
            return ""
        barred = [loss for loss in ranking.losses if loss.criterion.rule != rules.MATCHING_GOODS]
        if not barred:
            return f"it has no {offer.goods} space."
        reasons = dict.fromkeys(loss.criterion.why_not(loss.loser, loss.loser)[:-1] for loss in barred)
        return f"no {offer.goods} space there is open to it: {'; '.join(reasons)}."

    def look(self, index: int, *, contested: bool) -> bool:
        table, region = self.table, self.table.position.region[index]
        if contested and table.leads(index) is None:
            table.told_leads[index] = not table.turn.ask_if(
                f"lead-{index + 1}",
                lead_question(table, index),
                rules.FIRST_REGION,
                yes="I lead or tie",
                no="The Automa leads",
            )
        elif region.is_known:
            return self._look_at_space(index, region)
        elif index in self._usable:
            return False
        elif not survey.copy_region(table, index, skip="I will find the space"):
            self._usable[index] = table.turn.ask_if(
                f"usable-{index + 1}",
                f"Can its {self.offer.value} go on a {self.offer.goods} space in "
                f"{table.position.region_name(index)}? It needs a lower token of yours, or an empty space; "
                "in a market with 2 tokens, it must beat the lowest, and that must be yours.",
                rules.NO_USABLE_SPACE,
            )
        return True

    def _look_at_space(self, index: int, region: Region) -> bool:
        for spot in rank_spaces(region, self.offer).best:
            if spot.space.good is None:
                survey.read_good(self.table, index, spot)
                return True
            if spot.space.printed is None and self._printed_matters(region, spot):
                survey.read_printed(self.table, index, spot, rules.HIGHEST_PRINTED)
                return True
        return False

    def _printed_matters(self, region: Region, spot: Spot) -> bool:
        at_worst = region.with_space(spot.market, spot.at, spot.space._replace(printed=0))
        now, then = ([it.id for it in rank_spaces(case, self.offer).best] for case in (region, at_worst))
        return now != then


def could_sell(position: Position) -> bool:
    """Whether a token gets placed, with every unknown fact in its favour."""
    for level in range(position.period, len(ROWS) + 1):
        row = position.automa.rows[level - 1]
        if row == ():
            continue
        offer = Offer(min(row or TOKEN_VALUES[-1:]), level)
        if any(not region.is_known or rank_spaces(region, offer).best for region in position.region):
            return True
        if row:
            break
    return False


def _offer(table: Table) -> Offer | None:
    turn, period = table.turn, table.position.period
    for level in range(period, len(ROWS) + 1):
        rows = table.position.automa.rows
        if (row := rows[level - 1]) is None:
            if not could_sell(table.position):
                why = "Whatever is in its rows, no Region has a space that it could use."
                turn.do("It places nothing.", why, rules.NOWHERE)
                return None
            row = table.ask_row(level)
            table.position = table.position.with_automa(rows=replaced(rows, level - 1, row))
        if row:
            offer = Offer(min(row), level)
            turn.marks["row"] = level
            why, cited = f"In Period {PERIODS[period]} it uses its {ROWS[level]} row.", [rules.ROW]
            if level > period:
                why = f"{_empty_rows(period, level)}, so it moves up to the {ROWS[level]} row and its Goods."
                cited = [rules.EMPTY_ROW, rules.LATER_ROW]
            turn.note(f"Its lowest token is a {offer.value}, for {offer.goods}.", why, *cited)
            return offer
    why = f"{_empty_rows(period, len(ROWS) + 1)}, and it never goes back to an earlier one."
    turn.do("It places nothing.", why, rules.EMPTY_ROW, rules.LATER_ROW)
    return None


def _empty_rows(start: int, stop: int) -> str:
    names = [ROWS[level] for level in range(start, stop)]
    return f"Its {listed(names)} {'rows are' if len(names) > 1 else 'row is'} empty"


def sell(table: Table) -> Position:
    offer = _offer(table)
    index = choose_region(table, _Sell(table, offer)) if offer else None
    position = table.position
    if offer is None or index is None:
        return position
    table.turn.report.update(action=MARKETS, token=offer.value)
    table.turn.marks.update(placed=MARKETS, token=offer.value)
    place = _place if position.region[index].is_known else _leave_to_player
    rows = position.automa.rows
    rows = replaced(rows, offer.level - 1, without(rows[offer.level - 1] or (), offer.value))
    return position.with_region(index, place(table, index, offer)).with_automa(rows=rows)


def _leftmost(table: Table, index: int, key: str, tied: list[Spot]) -> Spot:
    if not table.position.region[index].unordered:
        return tied[0]
    text = f"Which of these is furthest left in {table.position.region_name(index)}?"
    return table.turn.ask(
        f"{key}-{index + 1}", text, rules.LEFTMOST, tied, lambda spot: Option(spot.id, sentence(spot.name))
    )


def _place(table: Table, index: int, offer: Offer) -> Region:
    turn, region, value = table.turn, table.position.region[index], offer.value
    best = _leftmost(table, index, "leftmost", rank_spaces(region, offer).best)
    ranking = rank_spaces(region, offer, best)
    if best.space.you:
        why = f"Your {best.space.you} is the highest token of yours that it can replace."
        cited = [rules.REPLACE_FIRST]
    else:
        why = "It can replace no token of yours, so it covers the highest printed value open to it."
        cited = [rules.HIGHEST_PRINTED]
    # An unread space loses even at its best, but that does not make it a tie.
    tied = [
        it.loser
        for it in ranking.losses
        if it.criterion.rule == rules.LEFTMOST and not it.loser.space.is_unread
    ]
    if tied:
        why += " The leftmost space breaks the tie."
        cited.append(rules.LEFTMOST)
    if any(spot.market != best.market for spot in tied):
        cited.append(rules.ACROSS_MARKETS)
    # Nobody wonders about an empty space of the wrong Good while a closer rival is there to explain.
    rivals = [it for it in ranking.losses if it.criterion.rule != rules.MATCHING_GOODS or it.loser.space.you]
    ranking.losses = rivals or ranking.losses[:1]
    turn.do(
        f"Put the Automa's {value} on {best.name} of {table.position.region_name(index)}.",
        why,
        *cited,
        passed=ranking.passed(lambda spot: spot.name),
    )
    turn.report.update(market=best.market + 1, space=best.at + 1, removed=0)
    turn.marks["space"] = [best.market, best.at]
    if leaving := best.leaving(value):
        gone = _leftmost(table, index, "leaving", leaving)
        _take_off(table, gone, pushed=gone != best)
        region = region.with_space(gone.market, gone.at, gone.space.holding())
    return region.with_space(best.market, best.at, best.space.holding(automa=value))


def _take_off(table: Table, gone: Spot, *, pushed: bool) -> None:
    turn, value = table.turn, gone.space.you
    turn.report.update(removed=value, removed_space=gone.at + 1)
    turn.marks["removed"] = [gone.market, gone.at]
    if pushed:
        why = "A market holds 2 tokens, so a third pushes out the lowest."
        if sum(space.you == value for space in gone.neighbours) > 1:
            why += " Of your two equal tokens, the leftmost goes."
        turn.do(f"Take your {value} off {gone.name}.", why, rules.TOKEN_LIMIT, rules.FULL_MARKET)
    else:
        turn.do(f"Take your {value} off that space.", "")


def _leave_to_player(table: Table, index: int, offer: Offer) -> Region:
    region = table.position.region[index]
    replace = f"in place of your highest token below {offer.value}, or else " if offer.value > 1 else ""
    table.turn.do(
        f"Put the Automa's {offer.value} on {offer.goods} in {table.position.region_name(index)}: "
        f"{replace}on the empty space with the highest printed value. Leftmost wins a tie.",
        "You chose to find the space yourself.",
        rules.REPLACE_FIRST,
        rules.HIGHEST_PRINTED,
        rules.LEFTMOST,
    )
    limit = "Pass over a market that already holds 2 tokens."
    if offer.value > 1:
        limit = (
            "In a market with 2 tokens, an empty space counts only if the lowest token is yours and below "
            f"{offer.value}. If it takes such a space, take that token off."
        )
    why = "A market holds 2 tokens, so a third has to push out the lowest."
    table.turn.do(limit, why, rules.TOKEN_LIMIT, rules.FULL_MARKET)
    return region._replace(loose=(*region.loose, offer.value))
