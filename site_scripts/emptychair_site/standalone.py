"""Assets for a site that is built without the MkDocs plugin."""

from pathlib import Path

from emptychair_site import assets, pages


def write_assets(folder: str | Path) -> None:
    """Write the runtime, and the pages that widgets link to. The folder's URL is the widgets' `root`."""
    assets.write(Path(folder), files(assets.load()))


def head(root: str) -> str:
    """The tags for the `<head>` of a page with a widget."""
    return assets.load().head(root)


def files(built: assets.Assets) -> dict[str, bytes]:
    return built.files | pages.embed(built, "") | pages.stand_ins(built)
