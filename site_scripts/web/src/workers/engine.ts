/** The worker in which the engine runs. */
import { type Assets, type Report, type Start, Trouble } from "../engine/protocol";
import { Downloader } from "./download";
import { type Bridge, startBridge } from "./python";
import { Snapshot } from "./snapshot";

declare const ASSETS: Assets;

/** How long after a reply the engine may think ahead, in milliseconds. The page paints it meanwhile. */
const PAUSE = 20;

const report = (message: Report) => postMessage(message);

function fail(error: unknown): void {
  console.error(error);
  const message = error instanceof Trouble ? error.message : `It stopped with: ${error}.`;
  report({ kind: "failed", message });
}

function guarded(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    fail(error);
  }
}

async function compile(response: Response): Promise<WebAssembly.Module> {
  const type = response.headers.get("Content-Type");
  if (type !== "application/wasm") {
    throw new Trouble(`The server sent it as ${type}, but browsers need application/wasm.`);
  }
  return WebAssembly.compileStreaming(response).catch((error) => {
    console.error(error);
    throw new Trouble(
      "WebAssembly is switched off in this browser, or blocked by the site's Content Security Policy, which must allow 'wasm-unsafe-eval'.",
    );
  });
}

const gunzip = ({ body }: Response) =>
  new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

async function start({ maxTouchPoints, cache, game }: Start): Promise<void> {
  // Pyodide tells an iPad from a Mac by this, to avoid a crash on iOS, but workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });

  const total = Object.values(ASSETS).reduce((sum, { size }) => sum + size, 0);
  const files = new Downloader(cache, total, (fraction) => report({ kind: "progress", fraction }));
  const wasm = files.get(ASSETS.wasm, compile);
  const library = files.get(ASSETS.library, gunzip);
  const glue = files.get(ASSETS.glue, async ({ url }) => url).then((url) => import(url));

  const snapshot = new Snapshot(ASSETS, maxTouchPoints);
  // A retry trusts nothing that was stored.
  const stored = cache === "reload" ? undefined : snapshot.load();

  let unsaved: Uint8Array<ArrayBuffer> | undefined;
  async function boot(): Promise<Bridge> {
    const [memory] = await Promise.all([stored, glue]);
    const restored = memory && (await startBridge(wasm, library, memory).catch(console.warn));
    if (restored) return restored;
    const fresh = await startBridge(wasm, library);
    // The page's game is about to be imported anyway, so let the snapshot hold it.
    if (game) fresh.call(JSON.stringify({ op: "warm", game }));
    unsaved = fresh.memory();
    return fresh;
  }

  const [{ call }] = await Promise.all([boot(), wasm, library]);
  let idle: number | undefined;
  function answer(request: string): void {
    clearTimeout(idle);
    report({ kind: "working" });
    report({ kind: "reply", json: call(request) });
    if (unsaved) snapshot.save(unsaved);
    unsaved = undefined;
    // On a timer, so that a tap which is already waiting goes first.
    idle = setTimeout(guarded, PAUSE, () => call(JSON.stringify({ op: "idle" })));
  }
  self.onmessage = ({ data }: MessageEvent<string>) => guarded(() => answer(data));
  report({ kind: "ready" });
}

self.onmessage = ({ data }: MessageEvent<Start>) => start(data).catch(fail);
