/** What the bundler, the page and the workers agree on. */

export type Asset = { file: string; size: number };
export type Assets = Record<"wasm" | "glue" | "library", Asset>;

/** The page's first message. Every later one is a request, as JSON text. */
export type Start = { maxTouchPoints: number; cache: RequestCache; game?: string };

export type Report =
  | { kind: "progress"; fraction: number }
  | { kind: "ready" }
  | { kind: "working" }
  | { kind: "reply"; json: string }
  | { kind: "failed"; message: string };

/** For the service worker: is every file stored? Can you fetch the rest? Will you take over? */
export type Question = "complete" | "refill" | "update";

/** A failure whose message is written for the reader. */
export class Trouble extends Error {}
