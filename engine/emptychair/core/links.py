"""A document in a URL fragment: `version.game.data`. zlib's own checksum guards the data."""

import binascii
import re
import zlib
from collections.abc import Iterable
from typing import Any

from emptychair.core.errors import InputError
from emptychair.core.formats import compact_json, parse_json
from emptychair.core.game import FindGame, Game

VERSION = 1

_CUT_SHORT = "This link was cut short. Copy the whole of it and try again."
_DAMAGED = "This link is damaged: part of it was changed on the way. Ask for it again."


def squeeze(parts: Iterable[str], words: bytes = b"") -> str:
    """Takes the text in parts, since whole copies of a long game would grow the browser's memory for good."""
    packer = zlib.compressobj(9, zdict=words) if words else zlib.compressobj(9)
    data = b"".join(packer.compress(part.encode()) for part in parts) + packer.flush()
    # Not the base64 module, which would add its imports to the engine's download.
    return binascii.b2a_base64(data, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")


def pack_json(game: Game[Any], parts: Iterable[str]) -> str:
    return f"{VERSION}.{game.name}.{squeeze(parts, game.link_words)}"


def pack(game: Game[Any], value: Any) -> str:
    return pack_json(game, [compact_json(value)])


def unpack(fragment: str, find_game: FindGame, limit: int) -> tuple[Game[Any], Any]:
    """The game and the value. `limit` is the most that the link may inflate to, in bytes."""
    too_big = InputError(f"This link holds more than {limit:,} characters, which is the limit.")
    if len(fragment) > limit:
        raise too_big
    # Mail and chat programs wrap long links, and take in the punctuation after them.
    version, *parts = re.sub(r"(?:\s++|%20|%0A|%0D)++", "", fragment).rstrip(".,;:!?)]>").split(".", 3)
    if not re.fullmatch(r"[1-9][0-9]{0,5}", version):
        raise InputError("This is not an Empty Chair link." if version else _CUT_SHORT)
    if int(version) > VERSION:
        raise InputError(
            "This link was made by a newer Empty Chair. Reload the page to update, then try again."
        )
    if len(parts) < 2:
        raise InputError(_CUT_SHORT)
    if len(parts) > 2 or not re.fullmatch(r"[A-Za-z0-9_-]*", parts[1]):
        raise InputError(_DAMAGED)
    game, code = find_game(parts[0]), parts[1].replace("-", "+").replace("_", "/")
    unpacker = zlib.decompressobj(zdict=game.link_words)
    try:
        data = unpacker.decompress(
            binascii.a2b_base64((code[:-1] if len(code) % 4 == 1 else code) + "=="), limit + 1
        )
    except zlib.error:
        raise InputError(_DAMAGED) from None
    if len(data) > limit:
        raise too_big
    if not unpacker.eof:
        raise InputError(_CUT_SHORT)
    return game, parse_json(data.decode(errors="replace"), "This link")
