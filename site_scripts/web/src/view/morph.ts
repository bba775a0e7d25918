import { Idiomorph } from "idiomorph";
import { isOwnPart } from "./dom";

/** Whether the engine last drew each `<details>` open. The reader's choice holds until it changes. */
const drawnOpen = new WeakMap<Element, boolean>();

export function rememberDetails(host: Element): void {
  for (const details of host.querySelectorAll("details")) {
    if (!drawnOpen.has(details)) drawnOpen.set(details, details.open);
  }
}

function keepOpen(old: Element, next: Node): boolean {
  if (old instanceof HTMLDialogElement) (next as Element).toggleAttribute("open", old.open);
  if (old instanceof HTMLDetailsElement && next instanceof HTMLDetailsElement) {
    const unchanged = next.open === drawnOpen.get(old);
    drawnOpen.set(old, next.open);
    if (unchanged) next.open = old.open;
  }
  return true;
}

export function morph(host: Element, html: string): void {
  Idiomorph.morph(host, html, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: keepOpen, beforeNodeRemoved: (node) => !isOwnPart(node) },
  });
}
