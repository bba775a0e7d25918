"""Citations. The wording of a rule stands once, under its anchor on a rules page."""

from collections.abc import Mapping
from typing import NamedTuple


class Rule(NamedTuple):
    page: str
    anchor: str

    @property
    def id(self) -> str:
        """Also its address, from the site's root."""
        return f"{self.page}/#{self.anchor}"

    @property
    def is_ruling(self) -> bool:
        """Our reading of an open point, as opposed to a printed rule."""
        return self.page.endswith("/rulings")


def rules_in(names: Mapping[str, object]) -> tuple[Rule, ...]:
    """The rules among a module's names."""
    return tuple(value for value in names.values() if isinstance(value, Rule))
