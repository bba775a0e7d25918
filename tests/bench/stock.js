// The baseline: Pyodide as it comes, importing the same engine from source.
import { loadPyodide } from "./pyodide.mjs";

self.onmessage = async ({ data: request }) => {
  const source = fetch("engine.zip").then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await source, "zip");
  postMessage(pyodide.pyimport("emptychair.bridge").call(request));
};
