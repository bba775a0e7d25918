/**
 * A second store, for what IndexedDB has refused. After sleep, Safari's can refuse everything until
 * the page is reloaded, and the page's memory does not outlast that. Gzipped, since there is little room.
 */

const PREFIX = "emptychair-spare:";

/** Tells whether it was kept. */
export async function put(name: string, value: object): Promise<boolean> {
  const zipped = new Blob([JSON.stringify(value)])
    .stream()
    .pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return !!attempt(() => {
    localStorage.setItem(PREFIX + name, text);
    return true;
  });
}

export async function get<Value>(name: string): Promise<Value | undefined> {
  const text = attempt(() => localStorage.getItem(PREFIX + name));
  if (!text) return;
  const bytes = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
  const json = bytes.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json().catch(console.error);
}

export const drop = (name: string) => attempt(() => localStorage.removeItem(PREFIX + name));

export const namesFrom = (start: string) =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** This store may be full or blocked too. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch (error) {
    console.error(error);
  }
}
