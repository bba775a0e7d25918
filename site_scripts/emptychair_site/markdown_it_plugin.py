"""The markdown-it-py plugin: `MarkdownIt().use(emptychair_plugin)`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from emptychair_site import widgets

NAME = re.compile(r"[\s{.]*(emptychair[\w-]*)")


def emptychair_plugin(md: MarkdownIt, root: str = widgets.DEFAULT_ROOT) -> None:
    """Swap each `emptychair` fence for its answered widget. `env["file"]` names the file in errors."""

    def drop_byte_order_mark(state: StateCore) -> None:
        state.src = state.src.removeprefix("\ufeff")

    def swap_fences(state: StateCore) -> None:
        for token in state.tokens:
            if token.type == "fence" and token.map and (name := NAME.match(token.info.lower())):
                file = state.env.get("file", "")
                html = widgets.render(name[1], token.content, root, token.map[0] + 1, file)
                token.type, token.content = "html_block", html + "\n"

    md.core.ruler.before("block", "emptychair_mark", drop_byte_order_mark)
    md.core.ruler.after("block", "emptychair", swap_fences)
