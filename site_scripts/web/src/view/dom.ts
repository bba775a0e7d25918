export const FIELD = "input, select, textarea";
/** Controls that are meant to be tapped several times running. */
export const QUICK = "[data-quick], [data-zoom]";

/** Make an element. Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label: string, onclick: () => void) =>
  make("button", { type: "button", className: "ec-button", onclick }, label);

/** The browser code's own parts have `ec-` tags, so that a new view never replaces them. */
export const ownPart = (name: string) =>
  Object.assign(document.createElement(`ec-${name}`), { className: "ec" });
export const isOwnPart = (node: Node) => node.nodeName.startsWith("EC-");

/** Where something must be to be seen and heard: a modal sheet shuts out the rest of the page. */
export const foreground = (within: Element) =>
  [...within.querySelectorAll("dialog:modal")].at(-1) ?? within;

export const closest = <Found extends Element = HTMLElement>(event: Event, selector: string) =>
  (event.target as Element).closest<Found>(selector);

/**
 * Gives a way to find a control again in a later view, where it may be another element with another
 * tap. It is known as a reader knows it: by its words, and its place among those with the same.
 */
export function follow<Found extends Element>(host: Element, control: Found) {
  const { localName, textContent } = control;
  const alike = () =>
    [...host.querySelectorAll<Found>(localName)].filter((it) => it.textContent === textContent);
  const place = alike().indexOf(control);
  return (): Found | undefined => alike()[place];
}

export const svgUrl = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
