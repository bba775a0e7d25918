/** What the page tells us through its address and through our script's tag. */

export const absolute = (url: string) => new URL(url, document.baseURI).href;

// Read once, because instant navigation swaps both the tag and the page.
const given = document.querySelector<HTMLElement>("script[data-rules]")?.dataset ?? {};

export const settings = {
  rules: given.rules && absolute(given.rules),
  offline: given.offline && absolute(given.offline),
  root: given.root,
};

/** The link in the address, without an embed's preview. An anchor, such as the title's, is no link. */
export function pageLink(): string | undefined {
  const [link] = location.hash.slice(1).split("~");
  return link && !document.getElementById(link) ? link : undefined;
}
