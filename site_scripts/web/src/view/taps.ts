/** Turns what the reader does to `[data-tap]` elements into taps for the engine. */
import type { Tap } from "../engine/bridge";
import { closest, FIELD } from "./dom";

export type Control = HTMLElement | SVGElement;

/** Far past what the engine accepts, so it still does the refusing, but a film is never read. */
const MOST_BYTES = 32_000_000;

export const controlFor = (host: Element, tap: string | undefined) =>
  [...host.querySelectorAll<Control>("[data-tap]")].findLast(({ dataset }) => dataset.tap === tap);

async function read(tap: string, values: Iterable<[string, string | File]>): Promise<Tap> {
  const fields: Record<string, string> = {};
  for (const [name, value] of values) {
    fields[name] = value instanceof File ? await value.slice(0, MOST_BYTES).text() : value;
  }
  return { tap, fields };
}

function takeValue(input: HTMLInputElement): string | File {
  if (input.type === "checkbox" && !input.checked) return "";
  const file = input.files?.[0];
  // Emptied, or choosing the same file again would not count as a change.
  if (file) input.value = "";
  return file ?? input.value;
}

export function watchTaps(host: Element, send: (from: Control, tap: Promise<Tap>) => void): void {
  const fire = (from: Control, values: Iterable<[string, string | File]> = []) =>
    send(from, read(from.dataset.tap ?? "", values));

  host.addEventListener("click", (event) => {
    const control = closest(event, "[data-tap], a[href]");
    if (control?.matches(`[data-tap]:not(form, ${FIELD})`)) fire(control);
  });
  host.addEventListener("change", (event) => {
    const input = closest<HTMLInputElement>(event, `[data-tap]:is(${FIELD})`);
    if (input) fire(input, [["value", takeValue(input)]]);
  });
  host.addEventListener("submit", (event) => {
    const form = closest<HTMLFormElement>(event, "form[data-tap]");
    if (!form) return;
    event.preventDefault();
    fire(form, new FormData(form, (event as SubmitEvent).submitter));
  });
}
