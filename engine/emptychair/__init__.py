"""Resolve the bot's turn in a solo board game, and say why.

>>> import emptychair
>>> example = emptychair.read('''
... game = "nippon"
... resolve = "result"
... [you]
... score = 185
... goals = [true, true]
... ''')
>>> example.outcomes()
[{'won': True, 'title': 'Significant'}]
"""

from emptychair import fences, games
from emptychair.api import Example, link_html, play_html, read, read_link, stylesheet
from emptychair.core.errors import IllegalError, InputError, MismatchError

__all__ = [
    "Example",
    "IllegalError",
    "InputError",
    "MismatchError",
    "fences",
    "games",
    "link_html",
    "play_html",
    "read",
    "read_link",
    "stylesheet",
]
