/** A Home Screen app starts at a Play page with `?app`, and goes on to the one that was last open. */
import { settings } from "../view/page";
import { readBookmark, writeBookmark } from "./bookmark";

/** Two sites may share an origin, and each has a service worker of its own. */
const NAME = `page:${settings.offline}`;

export const rememberPlayPage = () => writeBookmark(NAME, location.pathname);

/** Settles if the page is to stay. */
export async function returnToLastPlayPage(): Promise<void> {
  if (location.search !== "?app") return;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const last = readBookmark(NAME);
  if (!last || last === location.pathname || location.hash) return;
  location.replace(last);
  await new Promise(() => {});
}
