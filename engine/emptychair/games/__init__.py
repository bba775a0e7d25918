"""The games. Each is a package in this folder, and is imported only when it is needed."""

from functools import cache
from importlib import import_module
from typing import Any

from emptychair.core import schema
from emptychair.core.game import Game


def names() -> list[str]:
    from pkgutil import iter_modules

    return sorted(module.name.replace("_", "-") for module in iter_modules(__path__))


@cache
def _load(package: str) -> Game[Any]:
    game: Game[Any] = import_module(f"{__name__}.{package}").GAME
    return game


def find(name: Any) -> Game[Any]:
    package = schema.folded(schema.text(100).read(name, ("game",))).replace(" ", "_")
    if package.isidentifier():
        try:
            return _load(package)
        except ModuleNotFoundError as error:
            if error.name != f"{__name__}.{package}":
                raise
    return _load(schema.name(names(), "a game that we know").read(name, ("game",)).replace("-", "_"))
