/**
 * The interpreter's memory as it stood before the first tap, kept on this device so that a later
 * start need not boot Python again. It holds nothing of the reader's, and losing it costs only time.
 */
import type { Assets } from "../engine/protocol";

const checksum = async (memory: BufferSource) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join();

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
      const stored = await caches.match(this.key, { cacheName: this.name });
      if (!stored) return undefined;
      const memory = await stored.arrayBuffer();
      // Damaged memory could crash the tab, or run and give wrong answers.
      if (stored.headers.get("Checksum") === (await checksum(memory))) return memory;
      console.warn("The engine's stored memory is damaged, so it starts afresh.");
    } catch {
      // Storage is blocked, as it often is in a frame.
    }
    return undefined;
  }

  async save(memory: Uint8Array<ArrayBuffer>): Promise<void> {
    try {
      const emptied = caches.delete(this.name).then(() => caches.open(this.name));
      const [cache, Checksum] = await Promise.all([emptied, checksum(memory)]);
      await cache.put(this.key, new Response(memory, { headers: { Checksum } }));
    } catch {
      // Blocked or full: the next start is an ordinary one.
    }
  }
}
