"""Setting the Conglomerate up."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from emptychair.core.errors import IllegalError
from emptychair.core.markup import Markup
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Result, Turn, run
from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.changes import changes
from emptychair.games.lost_atlas.components import ADAPTIVE_PIECE
from emptychair.games.lost_atlas.earnings import earning_stops, worth
from emptychair.games.lost_atlas.ground import ground_of
from emptychair.games.lost_atlas.modifiers import BASE_MINORS, NEW_MINORS
from emptychair.games.lost_atlas.money import LOWEST_START, TOP_START, on_track
from emptychair.games.lost_atlas.position import Position, certificates
from emptychair.games.lost_atlas.trains import ENDLESS, FULL_STACK, TRAIN_PRICES

T = TypeVar("T")

STARTING_CASH = 450


def minors_in_game(position: Position) -> list[str]:
    """With no map, the player may name any."""
    if position.columns:
        return sorted(
            {*position.conglomerate.minors, *(minor for column in position.columns for minor in column)}
        )
    if not position.map:
        return [*BASE_MINORS, *(NEW_MINORS if position.landmarks else ())]
    homeless = position.adaptive or any(piece.number == ADAPTIVE_PIECE for piece in position.pieces)
    return sorted(
        {cell.home for _, cell in position.map if cell.home} | ({"Adaptive"} if homeless else set())
    )


def difficulty(value: int) -> str:
    return "easy" if value < 70 else "medium" if value < 100 else "hard"


def _starting_network(turn: Turn, position: Position) -> Position:
    ground = ground_of(position)
    position, stops = ground.stops(turn, ground.join_homes(turn, position))
    values = sorted((worth(position, stop) for stop in earning_stops(stops)), reverse=True)
    value = sum(values)
    price = max(LOWEST_START, min(TOP_START["yellow"], on_track(value)))
    terms = " + ".join(map(str, values))
    why = f"Its cities are worth {terms} = {value}. It never starts below 60 or above 90."
    turn.do(f"Set its price to {price}.", why, rules.STARTING_PRICE, rules.NETWORK_VALUE)
    level = turn.report["difficulty"] = turn.marks["difficulty"] = difficulty(value)
    why = "A network worth up to 60 is easy, 70 to 90 medium, and 100 or more hard."
    turn.note(f"The difficulty is {level}.", why, rules.DIFFICULTY)
    return position.with_bot(price=price)


class _FirstWay(Turn):
    """Takes the first side of every tie, and never works out the others."""

    def choose(self, text: str, rule: Rule, tied: Sequence[T], *_: object, **__: object) -> T:
        return tied[0]

    def branches(
        self, procedure: Callable[[Turn], T], effect: Callable[[T], Hashable]
    ) -> list[tuple[T, Turn]]:
        branch = _FirstWay(self.answers)
        return [(procedure(branch), branch)]


def _preview(position: Position) -> Result[Position] | None:
    """One way that this pair could start, or None if their homes cannot be joined."""

    def first_way(turn: Turn, position: Position) -> Position:
        position = _starting_network(first := _FirstWay({}), position)
        turn.report = first.report
        return position

    try:
        return run(first_way, position, {})
    except IllegalError:
        return None


def _partner_option(position: Position, partner: str) -> Option | None:
    pair = position.with_bot(minors=(*position.conglomerate.minors, partner))
    if not position.map:
        return Option(partner, partner)
    if (result := _preview(pair)) is None:
        return None
    if result.question:
        return Option(partner, partner)
    after = result.position

    def picture() -> Markup:
        from emptychair.games.lost_atlas.views.close_ups import close_up

        return close_up(after, changes(pair, after))

    return Option(
        partner, f"{partner}: price {after.conglomerate.price}, {result.report['difficulty']}", picture
    )


def choose_minors(turn: Turn, position: Position) -> Position:
    minors, offered = position.conglomerate.minors, minors_in_game(position)
    if len(minors) > 2:
        raise IllegalError(f"it starts with two Minors, not {len(minors)}.", ("conglomerate", "minors"))
    if len({*offered, *minors}) < 2:
        raise IllegalError("setup needs the homes of two Minors on the map.", ("map",))
    if not minors:
        text = "Shuffle the Minors in your game and reveal one. Which is it?"
        revealed = offered[:1] if len(offered) == 2 else offered
        minors = (turn.ask("first Minor", text, rules.PARTNERS, revealed, lambda it: Option(it, it)),)
        position = position.with_bot(minors=minors)
    if len(minors) == 2:
        return position
    others = [minor for minor in offered if minor not in minors]
    partner = others[0] if len(others) == 1 else turn.answers.get("partner")
    if partner not in others:
        options = [option for minor in others if (option := _partner_option(position, minor))]
        if not options:
            raise IllegalError(
                f"the home of {minors[0]} cannot be joined to any other. Add blank hexes around it.", ("map",)
            )
        text = f"The first Minor is {minors[0]}. Choose its partner."
        partner = turn.ask("partner", text, rules.PARTNERS, options, lambda it: it).id
    assert partner
    return position.with_bot(minors=(*minors, partner))


def charter(turn: Turn, position: Position) -> Position:
    bot, powers = position.conglomerate, position.powers
    turn.do(
        f"Merge {listed(bot.minors)} under the Conglomerate's charter, with {bot.treasury} "
        "and 6 shares in its "
        "treasury, 3 single shares under the charter, 1 in the bank pool, and hubs on its two 60 spaces.",
        "The six include the president's certificate.",
        rules.PARTNERS,
        rules.CHARTER,
    )
    if powers.extra_hub:
        why = "That is a third spare hub."
        turn.do(
            "Put Expansive's token, under a Conglomerate hub, on the 40 space.", why, rules.EXPANSIVE_SETUP
        )
    turn.do(
        "Put each Minor's hub on its home, with a Conglomerate hub on top.",
        "Twin Cities has two homes, so it starts with three hubs."
        if powers.two_homes
        else "It starts with two.",
        rules.STARTING_PRICE,
        *([powers.two_homes, rules.TWIN_HOMES] if powers.two_homes else []),
    )
    return position


def _trains_and_destinations(turn: Turn, position: Position) -> None:
    """Every later turn assumes these."""
    stack = listed(counted(FULL_STACK.count(it), f"{it}-train") for it in TRAIN_PRICES if it != ENDLESS)
    turn.do(
        f"Stack {stack} on the {ENDLESS}-trains, lowest on top. "
        f"Use the Destination card that pays {' / '.join(map(str, position.destinations))}.",
        "You and the Conglomerate buy from this one stack. With another card, correct the printed revenues.",
        rules.TRAINS,
    )


def _action_deck(turn: Turn, position: Position) -> Position:
    real_cards = position.play.real_cards if position.in_play else True
    if real_cards is None:
        text = "Who keeps its Action Deck? We will remember, and the menu can change it."
        real_cards = turn.ask_if(
            "real cards", text, rules.ACTION_DECK, "I turn the real cards", "The page shuffles and turns them"
        )
        position = position._replace(play=position.play._replace(real_cards=real_cards))
    if real_cards:
        text = "Shuffle the two Minors' 8 certificates into a face-up Action Deck."
    else:
        text = "Put the two Minors' 8 certificates back in the box: we keep its Action Deck."
    turn.do(text, "Each is one action.", rules.ACTION_DECK)
    cards = sorted(card for minor in position.conglomerate.minors for card in certificates(minor))
    unseen = real_cards and position.in_play
    return position.with_bot(deck=None if unseen else tuple(turn.shuffled(cards, "deck of 2")))


def set_up(turn: Turn, position: Position) -> Position:
    position = choose_minors(turn, position)
    if position.landmarks:
        why = "The Metropolitan is not used in solo."
        turn.note("The map's project tiles include two Landmark projects.", why, rules.LANDMARK_SETUP)
    others = [minor for minor in minors_in_game(position) if minor not in position.conglomerate.minors]
    position = _action_deck(turn, _starting_network(turn, charter(turn, position)))
    _trains_and_destinations(turn, position)
    text = "Deal the other six Minors in two columns of three."
    if others and (position.map or position.columns):
        dealt = turn.shuffled(others, "columns")
        columns = tuple(dealt[: (len(dealt) + 1) // 2]), tuple(dealt[(len(dealt) + 1) // 2 :])
        text = f"Deal {listed(columns[0])} in one column" + (
            f", and {listed(columns[1])} in the other." if columns[1] else "."
        )
        position = position._replace(columns=columns)
    turn.do(
        f"Take {STARTING_CASH} and the priority marker. {text}",
        "You keep priority all game.",
        rules.YOUR_START,
    )
    return position
