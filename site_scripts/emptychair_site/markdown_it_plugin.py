"""The markdown-it-py plugin: `MarkdownIt().use(emptychair_plugin)`."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from emptychair_site import widgets


def emptychair_plugin(md: MarkdownIt, root: str = widgets.DEFAULT_ROOT) -> None:
    """Swap each `emptychair` fence for its answered widget. `env["file"]` names the file in errors."""

    def swap_fences(state: StateCore) -> None:
        for token in state.tokens:
            name = token.info.strip().partition(" ")[0].lower()
            if token.type == "fence" and token.map and name.startswith("emptychair"):
                file = state.env.get("file", "")
                html = widgets.render(name, token.content, root, token.map[0] + 1, file)
                token.type, token.content = "html_block", html + "\n"

    md.core.ruler.after("block", "emptychair", swap_fences)
