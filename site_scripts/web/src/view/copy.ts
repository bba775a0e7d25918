import { announce } from "./announce";
import { closest, follow, make } from "./dom";
import type { Notices } from "./notices";
import type { Typing } from "./typing";

/** Safari allows copying only during the click, so text that is still to come is promised to it. */
async function copyLater(text: Promise<string | undefined>): Promise<void> {
  const blob = text.then((value) =>
    value === undefined ? Promise.reject() : new Blob([value], { type: "text/plain" }),
  );
  blob.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export function watchCopying(host: Element, notices: Notices, typing: Typing): void {
  host.addEventListener("click", async (event) => {
    const pressed = closest(event, "[data-copy]");
    if (!pressed) return;
    const redrawn = follow(host, pressed);
    const later = typing.finish()?.then((taken) => (taken ? redrawn()?.dataset.copy : undefined));
    const now = pressed.dataset.copy ?? "";
    notices.clear("tap");
    try {
      await (later ? copyLater(later) : navigator.clipboard.writeText(now));
      announce("Copied");
      const control = redrawn();
      control?.toggleAttribute("data-copied", true);
      setTimeout(() => control?.removeAttribute("data-copied"), 2000);
    } catch {
      const value = await (later ?? now);
      if (value === undefined) return;
      const box = make("textarea", { value, readOnly: true, ariaLabel: "Text to copy" });
      notices.show("tap", "This browser did not allow copying. Copy it from here.", box);
      box.focus();
      box.select();
    }
  });
}
