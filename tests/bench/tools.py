"""The command line, and the plugin's part of a site's build."""

import os
import subprocess
import sys
import time
from statistics import median

import emptychair
from tests.bench.rig import Row, ms
from tests.browser.support import ROOT
from tests.lost_atlas.positions import late_game

WIDGETS = 50


def run_time(*arguments, repeats):
    def once():
        start = time.perf_counter()
        environment = {**os.environ, "NO_MKDOCS_2_WARNING": "1"}
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL, env=environment)
        return (time.perf_counter() - start) * 1000

    return median(once() for _ in range(repeats))


def build_time(folder, plugins):
    (folder / "mkdocs.yml").write_text(
        f"site_name: Bench\ntheme: {{name: material, font: false}}\nplugins: {plugins}"
    )
    return run_time("-m", "mkdocs", "build", "--quiet", "-f", folder / "mkdocs.yml", repeats=1)


def measure(folder, seed):
    """Leaves a site with one page of widgets in `folder / "site"`."""
    (folder / "docs").mkdir(parents=True)
    scenarios = sorted(ROOT.glob("tests/scenarios/*/*.toml"))
    spread = (scenarios[index * len(scenarios) // WIDGETS] for index in range(WIDGETS))
    fences = (f"```emptychair\n{emptychair.read(path.read_text('utf-8')).toml()}```" for path in spread)
    (folder / "docs/index.md").write_text("\n\n".join(fences), "utf-8")
    without, built = build_time(folder, []), build_time(folder, ["emptychair"])

    (folder / "late.toml").write_text(late_game(seed), "utf-8")
    bare = run_time("-c", "pass", repeats=5)
    resolved = run_time("-m", "emptychair", "resolve", folder / "late.toml", "--json", repeats=5)
    return [
        Row("Command line, a late-game turn", ms(resolved), f"{resolved / bare:.1f}× Python's own start"),
        Row(f"Plugin, building {WIDGETS} widgets", ms(built), f"{built / without:.1f}× the build without it"),
    ]
