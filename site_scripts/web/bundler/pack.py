"""Compile the engine, and the standard library modules that it can reach, into one zip.

Bytecode belongs to one Python version, so this runs inside the Pyodide that is shipped.
"""

import ast
import marshal
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

# Imported from C, or by a name made at run time, so no import statement leads to them.
UNSEEN = [
    *("copyreg", "traceback", "warnings"),
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "unicode_escape", "utf_8", "utf_8_sig")),
]

LEFT_OUT = {
    # For terminals, debuggers and packaging.
    *("emptychair.__main__", "emptychair.cli", "_pyrepl", "argparse", "getopt", "gettext", "logging"),
    *("doctest", "pdb", "pydoc", "statistics", "tracemalloc", "unittest"),
    *("importlib.metadata", "importlib.readers", "importlib.resources"),
    # For networks, processes and real file systems.
    *("asyncio", "email", "http", "socket", "ssl", "subprocess", "threading"),
    *("bz2", "gzip", "lzma", "pickle", "shutil", "tarfile", "tempfile", "zipfile"),
    # Python versions of what is built into the interpreter.
    *("_py_abc", "_pydatetime", "_pydecimal", "_pyio"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
}

# The flags of a .pyc that is never compared with its source, and an empty source hash.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def lineage(name: str) -> list[str]:
    """A module's packages, and then the module."""
    parts = name.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def imports(node: ast.AST, package: str) -> Iterator[str]:
    """Every name that the code may import, also inside functions and on error paths."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            base = resolve_name("." * level + (module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in names)
        case _:
            for block in ("body", "orelse", "handlers", "finalbody", "cases"):
                for child in getattr(node, block, ()):
                    yield from imports(child, package)


def drop_annotations(tree: ast.AST) -> None:
    """Python works out every annotation as it imports a module, and the engine reads none."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.AnnAssign):
            # A NamedTuple's field has to keep one.
            node.annotation = ast.copy_location(ast.Name("object"), node.annotation)


def refuse_left_out(path: str, needed: list[str]) -> None:
    if lacking := LEFT_OUT.intersection(step for name in needed for step in lineage(name)):
        raise ImportError(f"{path} imports {min(lacking)}, which bundler/pack.py leaves out.")


def compile_reachable(sources: dict[str, bytes], roots: list[str]) -> dict[str, bytes]:
    paths = {module_name(path): path for path in sources if path.endswith(".py")}
    compiled = {}
    waiting = list(roots)
    while waiting:
        for name in lineage(waiting.pop()):
            if name in LEFT_OUT:
                break
            if path := paths.pop(name, None):
                tree = ast.parse(sources[path], path)
                needed = list(imports(tree, path.rpartition("/")[0].replace("/", ".")))
                if path.startswith("emptychair/"):
                    refuse_left_out(path, needed)
                    drop_annotations(tree)
                waiting += needed
                if not FrozenImporter.find_spec(name):
                    code = compile(tree, path, "exec", optimize=2)
                    compiled[path + "c"] = PYC_HEADER + marshal.dumps(code)
    return compiled


def pack(stdlib: str, engine: str, importer: str, target: str) -> None:
    with zipfile.ZipFile(stdlib) as archive:
        library = {name: archive.read(name) for name in archive.namelist()}
    ours = {
        path.relative_to(engine).as_posix(): path.read_bytes()
        for path in sorted(Path(engine, "emptychair").rglob("[!.]*.*"))
        if "__pycache__" not in path.parts
    }
    ours["quick_imports.py"] = importer.encode()
    roots = UNSEEN + [module_name(path) for path in ours if path.endswith(".py")]
    data = {path: body for path, body in ours.items() if not path.endswith((".py", ".css"))}
    files = compile_reachable(library | ours, roots) | data
    # Stored, not deflated: the browser unpacks the whole file far faster than Python would.
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
