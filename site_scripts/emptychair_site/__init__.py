"""What puts the engine in a page: plugins for MkDocs, Python-Markdown and markdown-it-py."""


class BuildError(Exception):
    """The site cannot be built. The message says where and why, and needs no traceback."""
