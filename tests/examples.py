"""Every example in the project: the scenarios, and the fences in the docs."""

from pathlib import Path

from emptychair import fences

ROOT = Path(__file__).resolve().parents[1]
SCENARIOS = {
    f"{path.parent.name}/{path.stem}": path.read_text("utf-8")
    for path in sorted(ROOT.glob("tests/scenarios/*/*.toml"))
}
FENCES = {
    f"{path.relative_to(ROOT).as_posix()}:{fence.line}": fence.text
    for path in sorted(ROOT.glob("docs/**/*.md"))
    for fence in fences.find(path.read_text("utf-8"))
    if fence.name == "emptychair"
}
EXAMPLES = SCENARIOS | FENCES
