/** What the bundler, the page and the engine's worker agree on. */

export type Asset = { file: string; size: number };
export type Assets = Record<"wasm" | "glue" | "library", Asset>;

/** The page's first message. Every later one is a request, as JSON text. */
export type Start = { maxTouchPoints: number; cache: RequestCache };

export type Report =
  | { kind: "progress"; fraction: number }
  | { kind: "ready" }
  | { kind: "working" }
  | { kind: "reply"; json: string }
  | { kind: "failed"; message: string };

/** A failure whose message is written for the reader. */
export class Trouble extends Error {}
