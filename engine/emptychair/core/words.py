"""Small pieces of English."""

from collections.abc import Iterable


def listed(items: Iterable[object], joint: str = "and") -> str:
    """
    >>> listed(["red", "blue", "grey"])
    'red, blue and grey'
    """
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "hub"), counted(2, "city", "cities")
    ('1 hub', '2 cities')
    """
    return f"{number} {one if number == 1 else many or one + 's'}"


def sentence(text: str) -> str:
    """A capital first letter, leaving the names inside as they are."""
    return text[:1].upper() + text[1:]
