import { Idiomorph } from "idiomorph";
import { isOwnPart } from "./dom";

/** Whether the engine last drew each `<details>` open. The reader's choice holds until it changes. */
const drawnOpen = new WeakMap<Element, boolean>();

export function rememberDetails(host: Element): void {
  for (const details of host.querySelectorAll("details")) {
    if (!drawnOpen.has(details)) drawnOpen.set(details, details.open);
  }
}

function keepOpen(old: Element, next: Node): void {
  if (old instanceof HTMLDialogElement) (next as Element).toggleAttribute("open", old.open);
  if (old instanceof HTMLDetailsElement && next instanceof HTMLDetailsElement) {
    const unchanged = next.open === drawnOpen.get(old);
    drawnOpen.set(old, next.open);
    if (unchanged) next.open = old.open;
  }
}

/** A field that has been typed in since its value was last sent. */
let typing: EventTarget | null = null;
addEventListener("input", ({ target }) => (typing = target), { capture: true });
for (const type of ["change", "submit"])
  addEventListener(type, () => (typing = null), { capture: true });

const tapOf = (field: Element) => field.closest("[data-tap]")?.getAttribute("data-tap");

function keepTyping(old: Element, next: Node): void {
  if (old !== typing || !(old instanceof HTMLInputElement && next instanceof HTMLInputElement))
    return;
  if (tapOf(old) === tapOf(next)) next.defaultValue = old.value;
}

export function morph(host: Element, html: string): void {
  Idiomorph.morph(host, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed(old, next) {
        // Most of a map is as it was.
        if (old instanceof SVGElement && old.isEqualNode(next)) return false;
        keepOpen(old, next);
        keepTyping(old, next);
        return true;
      },
      beforeNodeRemoved: (node) => !isOwnPart(node),
    },
  });
}
