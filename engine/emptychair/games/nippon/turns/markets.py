"""The Automa's Local Markets action."""

from emptychair.core.messages import Message, as_message, message
from emptychair.core.turn import Option
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import MARKETS, ROWS, TOKEN_VALUES
from emptychair.games.nippon.state.position import Position, Region, replaced, without
from emptychair.games.nippon.state.spots import Spot
from emptychair.games.nippon.turns import survey
from emptychair.games.nippon.turns.facts import Facts
from emptychair.games.nippon.turns.regions import choose_region
from emptychair.games.nippon.turns.spaces import Offer, rank_spaces


class _Sell:
    rule = rules.NO_USABLE_SPACE

    def __init__(self, facts: Facts, offer: Offer) -> None:
        self.facts = facts
        self.offer = offer
        self._usable: dict[int, bool] = {}
        """What the player says of a Region whose markets they would rather not copy."""

    def obstacle(self, index: int) -> Message | None:
        region, offer = self.facts.position.region[index], self.offer
        if not region.is_known:
            return None if self._usable.get(index, True) else message("said_no_space")
        ranking = rank_spaces(region, offer)
        if ranking.best:
            return None
        barred = [loss for loss in ranking.losses if loss.criterion.rule != rules.MATCHING_GOODS]
        if not barred:
            return message("no_such_space", goods=offer.goods)
        reasons = [
            as_message(loss.criterion.why_not(loss.loser, loss.loser)).get("reason") for loss in barred
        ]
        return message("no_space_open", goods=offer.goods, reasons=reasons)

    def look(self, index: int, *, contested: bool) -> bool:
        facts, region = self.facts, self.facts.position.region[index]
        if contested and facts.leads(index) is None:
            facts.told_leads[index] = not facts.turn.ask_if(
                f"lead-{index + 1}",
                facts.about(index, "ask_lead"),
                rules.FIRST_REGION,
                yes="i_lead",
                no="it_leads",
            )
        elif region.is_known:
            return self._look_at_space(index, region)
        elif index in self._usable:
            return False
        elif not survey.copy_region(facts, index, may_skip=True):
            self._usable[index] = facts.turn.ask_if(
                f"usable-{index + 1}",
                facts.about(index, "ask_usable", value=self.offer.value, goods=self.offer.goods),
                rules.NO_USABLE_SPACE,
            )
        return True

    def _look_at_space(self, index: int, region: Region) -> bool:
        for spot in rank_spaces(region, self.offer).best:
            if spot.space.good is None:
                survey.read_good(self.facts, index, spot)
                return True
            if spot.space.printed is None and self._printed_matters(region, spot):
                survey.read_printed(self.facts, index, spot, rules.HIGHEST_PRINTED)
                return True
        return False

    def _printed_matters(self, region: Region, spot: Spot) -> bool:
        at_worst = region.with_space(spot.market, spot.at, spot.space._replace(printed=0))
        now, then = ([it.id for it in rank_spaces(case, self.offer).best] for case in (region, at_worst))
        return now != then


def could_sell(position: Position) -> bool:
    """Say whether a token gets placed, with every unknown fact in its favour."""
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


def _offer(facts: Facts) -> Offer | None:
    turn, period = facts.turn, facts.position.period
    for level in range(period, len(ROWS) + 1):
        rows = facts.position.automa.rows
        if (row := rows[level - 1]) is None:
            if not could_sell(facts.position):
                turn.do("places_nothing", "no_space_for_any_row", rules.NOWHERE)
                return None
            row = facts.ask_row(level)
            facts.position = facts.position.with_automa(rows=replaced(rows, level - 1, row))
        if row:
            offer = Offer(min(row), level)
            why, cited = message("row_of_period", period=period), [rules.ROW]
            if level > period:
                why = message("moves_up", empty=list(range(period, level)))
                cited = [rules.EMPTY_ROW, rules.LATER_ROW]
            turn.note(message("lowest_token", token=offer.value, goods=offer.goods, row=level), why, *cited)
            return offer
    why = message("rows_empty", empty=list(range(period, len(ROWS) + 1)))
    turn.do("places_nothing", why, rules.EMPTY_ROW, rules.LATER_ROW)
    return None


def sell(facts: Facts) -> Position:
    offer = _offer(facts)
    index = choose_region(facts, _Sell(facts, offer)) if offer else None
    position = facts.position
    if offer is None or index is None:
        return position
    facts.turn.report.update(action=MARKETS, token=offer.value)
    place = _place if position.region[index].is_known else _leave_to_player
    rows = position.automa.rows
    rows = replaced(rows, offer.level - 1, without(rows[offer.level - 1] or (), offer.value))
    return position.with_region(index, place(facts, index, offer)).with_automa(rows=rows)


def _leftmost(facts: Facts, index: int, key: str, tied: list[Spot]) -> Spot:
    if not facts.position.region[index].unordered:
        return tied[0]
    text = facts.about(index, "ask_leftmost")
    return facts.turn.ask(
        f"{key}-{index + 1}",
        text,
        rules.LEFTMOST,
        tied,
        lambda spot: Option(spot.id, message("space", space_at=spot)),
    )


def _place(facts: Facts, index: int, offer: Offer) -> Region:
    turn, region, value = facts.turn, facts.position.region[index], offer.value
    best = _leftmost(facts, index, "leftmost", rank_spaces(region, offer).best)
    ranking = rank_spaces(region, offer, best)
    if best.space.you:
        why = [message("highest_replaced", yours=best.space.you)]
        cited = [rules.REPLACE_FIRST]
    else:
        why = [message("highest_printed")]
        cited = [rules.HIGHEST_PRINTED]
    # An unread space loses even at its best, but that does not make it a tie.
    tied = [
        it.loser
        for it in ranking.losses
        if it.criterion.rule == rules.LEFTMOST and not it.loser.space.is_unread
    ]
    if tied:
        why.append(message("leftmost_breaks_tie"))
        cited.append(rules.LEFTMOST)
    if any(spot.market != best.market for spot in tied):
        cited.append(rules.ACROSS_MARKETS)
    # Nobody wonders about an empty space of the wrong Good while a closer rival is there to explain.
    rivals = [it for it in ranking.losses if it.criterion.rule != rules.MATCHING_GOODS or it.loser.space.you]
    ranking.losses = rivals or ranking.losses[:1]
    turn.do(
        facts.about(index, "put_token", token=value, put_at=best),
        why,
        *cited,
        passed=ranking.passed(lambda spot: message("space", space_at=spot)),
    )
    turn.report.update(market=best.market + 1, space=best.at + 1, removed=0)
    if leaving := best.leaving(value):
        gone = _leftmost(facts, index, "leaving", leaving)
        _take_off(facts, gone, pushed=gone != best)
        region = region.with_space(gone.market, gone.at, gone.space.holding())
    return region.with_space(best.market, best.at, best.space.holding(automa=value))


def _take_off(facts: Facts, gone: Spot, *, pushed: bool) -> None:
    turn, value = facts.turn, gone.space.you
    turn.report.update(removed=value, removed_space=gone.at + 1)
    if pushed:
        has_twin = sum(space.you == value for space in gone.neighbours) > 1
        why = [message("third_pushes_out"), message("leftmost_goes") if has_twin else None]
        turn.do(message("push_off", yours=value, removed_at=gone), why, rules.TOKEN_LIMIT, rules.FULL_MARKET)
    else:
        turn.do(message("take_off", yours=value, removed_at=gone), None)


def _leave_to_player(facts: Facts, index: int, offer: Offer) -> Region:
    region = facts.position.region[index]
    can_replace = offer.value > TOKEN_VALUES[0]
    what = facts.about(
        index, "find_space" if can_replace else "find_empty_space", token=offer.value, goods=offer.goods
    )
    facts.turn.do(what, "you_find_it", rules.REPLACE_FIRST, rules.HIGHEST_PRINTED, rules.LEFTMOST)
    limit = message("mind_full_market" if can_replace else "pass_full_market", token=offer.value)
    facts.turn.do(limit, "third_must_push", rules.TOKEN_LIMIT, rules.FULL_MARKET)
    return region._replace(loose=(*region.loose, offer.value))
