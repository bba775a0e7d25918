/**
 * The interpreter's memory as it stood before the first tap, kept on this device so that a later
 * start need not boot Python again. It holds nothing of the reader's, and losing it costs only time.
 */
import type { Assets } from "../engine/protocol";

export class Snapshot {
  private readonly key: string;
  // One for each copy of the site, since several can share an origin.
  private readonly name = `emptychair-memory ${new URL(".", import.meta.url).pathname}`;

  constructor({ wasm, library }: Assets, maxTouchPoints: number) {
    // Pyodide sets itself up by the browser that it finds, so that is part of what was stored.
    const made = [wasm.file, library.file, navigator.userAgent, maxTouchPoints];
    this.key = new URL(`memory?${encodeURIComponent(made.join())}`, import.meta.url).href;
  }

  async load(): Promise<ArrayBuffer | undefined> {
    try {
      return await (await caches.match(this.key, { cacheName: this.name }))?.arrayBuffer();
    } catch {
      return undefined; // Storage is blocked, as it often is in a frame.
    }
  }

  async save(memory: Uint8Array<ArrayBuffer>): Promise<void> {
    try {
      await caches.delete(this.name);
      await (await caches.open(this.name)).put(this.key, new Response(memory));
    } catch {
      // Blocked or full: the next start is an ordinary one.
    }
  }
}
