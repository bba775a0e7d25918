"""Every card and event on random boards, where track may point anywhere and money is short."""

import os
from random import Random

from emptychair.core.example import Case
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.modifiers import EVENTS, MINORS
from emptychair.games.lost_atlas.state.charters import Card
from tests.lost_atlas import audit
from tests.lost_atlas.plain_table import Table
from tests.lost_atlas.player import random_answer
from tests.lost_atlas.small_boards import before_action
from tests.lost_atlas.turning import check_turning_the_map

SCALE = int(os.environ.get("EMPTYCHAIR_BOARDS", "1"))


def with_any_powers(seed):
    random = Random(seed)
    position = before_action(seed, president=random.random() < 0.4)
    on_map = {cell.home for _, cell in position.map}
    minors = (*position.conglomerate.minors, *random.sample([it for it in MINORS if it not in on_map], 3))
    hubs = (*position.hubs_left, *[40] * ("Expansive" in minors))
    card = Card(random.choice(minors), random.random() < 0.7)
    cells = [at for at, cell in position.map if cell.name == "Desert"]
    for train, at in enumerate(cells[:6], 2):
        position = position.with_hex(at, train=train)
    event = random.choice([*EVENTS, *["Rural Expansion"] * 5])
    position = position._replace(event=event, train_stack=(3, 3, 4, 4), best_train=3)
    return position.with_bot(minors=minors, card=card, hubs_left=hubs, train=3)


def test_a_turn_ends_in_a_legal_position_whichever_way_the_map_lies():
    for seed in range(150 * SCALE):
        random, position = Random(seed), with_any_powers(seed)
        for resolve in ("action", "operating-round", "merger-round"):
            case = Case(GAME, resolve, position)
            while question := (result := case.play()).question:
                case = case._replace(answers={**case.answers, question.key: random_answer(question, random)})
            after = result.position
            assert after.conglomerate.treasury >= 0, seed
            old, new = Table.of(position), Table.of(after)
            assert all(left >= min(0, old.supply[kind]) for kind, left in new.supply.items()), seed
            audit.survives_writing(after)
        check_turning_the_map(Case(GAME, "action", position), random)
