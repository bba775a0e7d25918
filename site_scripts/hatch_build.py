"""Builds the runtime and the rule index into the wheel, so that its users need no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class RuntimeHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable":  # A checkout builds its own runtime when it needs one.
            return
        sys.path[:0] = [f"{self.root}/engine", f"{self.root}/site_scripts"]
        from emptychair_site import assets, rules

        built = assets.build()
        rules.require_all(built.rules)
        built.save(Path(self.folder.name))
        build_data["force_include"][self.folder.name] = f"emptychair_site/{assets.BUILT.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
