// Usage: npm run build -- OUT [ENGINE]
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Assets } from "../src/engine/protocol";
import { packLibrary } from "./library";
import { emit } from "./output";
import { bundle } from "./scripts";

const [out, engine = fileURLToPath(new URL("../../../engine", import.meta.url))] =
  process.argv.slice(2);
if (!out) throw new Error("Name the folder to write to: npm run build -- OUT");
await mkdir(out, { recursive: true });

const fromPyodide = (name: string) =>
  readFile(createRequire(import.meta.url).resolve(`pyodide/${name}`));

const ASSETS: Assets = {
  wasm: await emit(out, "pyodide.wasm", await fromPyodide("pyodide.asm.wasm")),
  glue: await emit(out, "pyodide.js", await fromPyodide("pyodide.asm.js")),
  // Not named .gz, which some servers would have the browser unpack.
  library: await emit(out, "library.bin", await packLibrary(resolve(engine))),
};

const script = async (name: string, content: Promise<Uint8Array>) =>
  (await emit(out, name, await content)).file;

const WORKER = await script("worker.js", bundle("workers/engine.ts", "esm", { ASSETS }));
const runtime = {
  script: await script("emptychair.js", bundle("main.ts", "esm", { WORKER })),
  embed: await script("embed.js", bundle("embed/page.ts", "esm", { WORKER })),
  resize: await script("resize.js", bundle("embed/resize.ts", "iife")),
  offline: await script("sw.js", bundle("workers/offline.ts", "iife")),
};
await writeFile(join(out, "runtime.json"), `${JSON.stringify(runtime, null, 2)}\n`);
