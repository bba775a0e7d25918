import { foreground, ownPart } from "./dom";

const region = Object.assign(ownPart("live"), { role: "status", ariaLive: "polite" });
let timer: number;

/** Have a screen reader say something. */
export function announce(text: string): void {
  region.textContent = "";
  const place = foreground(document.body);
  if (region.parentNode !== place) place.append(region);
  // A region that was only just placed or emptied is not listened to yet.
  clearTimeout(timer);
  timer = window.setTimeout(() => region.append(text), 100);
}
