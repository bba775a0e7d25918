import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const source = (name: string) => readFile(new URL(name, import.meta.url), "utf8");

/** The compiled engine and its part of the standard library, as one gzipped zip. */
export async function packLibrary(engineFolder: string): Promise<Uint8Array> {
  // A fixed hash seed makes the bytecode the same on every run. Column numbers only add bulk.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/engine", engineFolder);
  pyodide.runPython(await source("pack.py"));
  pyodide.globals.set("importer", await source("quick_imports.py"));
  pyodide.runPython(`pack("/lib/python313.zip", "/engine", importer, "/library.zip")`);
  return gzipSync(pyodide.FS.readFile("/library.zip"), { level: 9 });
}
