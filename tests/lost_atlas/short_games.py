"""A game from any point, played by naming its moves."""

from emptychair.core.turn import run
from emptychair.core.wording import in_words, question_in_words
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.numbers import FULL_STACK
from emptychair.games.lost_atlas.game.flow import to_act
from emptychair.games.lost_atlas.game.moves import apply, legal_moves
from emptychair.games.lost_atlas.views.wording import WORDING

NOTHING_HAPPENS = {
    "yellow tiles": "0",
    "upgrade": "impossible",
    "cities changed": "no",
    "absorb": "no",
    "capital": "no",
    "waiting capital": "no",
}
"""With no map, the answers that leave the Conglomerate's network as it is."""


class Game:
    """`said` has the sentences of the last move, and `asked` the keys of its questions."""

    def __init__(self, position):
        self.position, self.said, self.asked, self.report = position, [], [], {}

    def __getitem__(self, name):
        return self.position.find_company(name)

    @property
    def cash(self):
        return self.position.you.cash

    @property
    def to_act(self):
        return to_act(self.position)

    def offers(self, *start):
        """The arguments that can complete a move."""
        return {move[len(start) :] for move in legal_moves(self.position, *start)}

    def _run(self, move, answers):
        return run(lambda turn, at: apply(turn, at, move), self.position, answers)

    def question(self, *move):
        return question_in_words(WORDING, self.position, self._run(move, {}).question)

    def play(self, *move, answers=()):
        """Play a move. Its questions take `answers` in order, and all of those must be used."""
        given, left, self.asked = {}, list(map(str, answers)), []
        while question := (result := self._run(move, given)).question:
            question_in_words(WORDING, self.position, question)
            usual = NOTHING_HAPPENS.get(question.key.rstrip(" 0123456789"))
            assert usual or left, question
            given[question.key] = usual or left.pop(0)
            assert question.accepts(given[question.key]), question
            self.asked.append(question.key)
        assert not left
        self.said = [step.text for step in in_words(WORDING, self.position, result, move).steps]
        self.position, self.report = result.position, result.report
        return self


def company(name, **keys):
    return {"name": name, "price": 100, "treasury": 0, "trains": [], **keys}


def major(*minors, **keys):
    return company("Major", minors=list(minors or ("Express", "Overnight")), **{"your_shares": 4, **keys})


def game(*companies, top=2, cash=0, bot=(), play=(), **keys):
    """An Operating Round with the ledger, in which your companies go before the Conglomerate.

    The stack has every card from the first `top` on, unless it is given.
    """
    minors = ["Eastern Mining", "Northern Port"]
    conglomerate = {
        "minors": minors,
        "price": 10,
        "arrived": 0,
        "deck": [f"{minors[0]} single"] * 3,
        "cities": [{"value": 20, "hub": True}] * 2,
    }
    document = {
        "cycle": 2,
        "round": "OR2",
        "train_stack": [it for it in FULL_STACK if it >= top],
        "conglomerate": conglomerate | dict(bot),
        "company": [{"arrived": index, **it} for index, it in enumerate(companies, 1)],
        "you": {} if cash is None else {"cash": cash},
        "play": {"stage": "round", "ledger": cash is not None, "real_cards": False, **dict(play)},
    }
    return Game(GAME.position.read(document | keys, ()))
