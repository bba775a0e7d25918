import { announce } from "./announce";
import { closest, make } from "./dom";
import type { Notices } from "./notices";

export function watchCopying(host: Element, notices: Notices): void {
  host.addEventListener("click", async (event) => {
    const control = closest(event, "[data-copy]");
    if (!control) return;
    const value = control.dataset.copy ?? "";
    notices.clear("tap");
    try {
      await navigator.clipboard.writeText(value);
      announce("Copied");
      control.toggleAttribute("data-copied", true);
      setTimeout(() => control.removeAttribute("data-copied"), 2000);
    } catch {
      const box = make("textarea", { value, readOnly: true, ariaLabel: "Text to copy" });
      notices.show("tap", "This browser did not allow copying. Copy it from here.", box);
      box.focus();
      box.select();
    }
  });
}
