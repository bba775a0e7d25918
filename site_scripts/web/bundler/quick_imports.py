"""Import from the shipped zip with one read for each module. The worker imports this before the engine.

Python's own `zipimport` makes an importer for each package, and reads and unpacks each module twice.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec
from typing import Any

_ZIP: Any = __spec__.loader
_PYC_HEADER_SIZE = 16


class ZipFinder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = f"{_ZIP.archive}/{name.replace('.', '/')}"
        for ending in (".pyc", "/__init__.pyc"):
            try:
                compiled = _ZIP.get_data(stem + ending)
            except OSError:
                continue
            loader: Any = self
            spec = ModuleSpec(name, loader, origin=stem + ending, loader_state=[compiled])
            spec.submodule_search_locations = None if ending == ".pyc" else [stem]
            return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Leave it to Python."""

    def exec_module(self, module: Any) -> None:
        # Popped, so that the spec does not keep the bytes in memory.
        code = marshal.loads(module.__spec__.loader_state.pop()[_PYC_HEADER_SIZE:])
        exec(code, vars(module))


sys.meta_path.insert(0, ZipFinder())
