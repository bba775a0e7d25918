/** Choosing a place on a map: by a tap that only comes near it, or by keyboard. */
import { closest } from "./dom";
import { MapZoom } from "./map-zoom";
import { type Control, controlFor } from "./taps";

type Point = { x: number; y: number };

/** How far outside a place a tap may land, in pixels. */
const REACH = 24;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const places = (map: Element) => [...map.querySelectorAll<SVGElement>("[data-tap]")];
const press = (place?: Element) => place?.dispatchEvent(new MouseEvent("click", { bubbles: true }));

function measure(place: Element) {
  const { x, y, width, height } = place.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, radius: Math.min(width, height) / 2 };
}

/** The place with the lowest finite cost. */
function cheapest(map: Element, cost: (at: ReturnType<typeof measure>) => number) {
  return places(map)
    .map((place) => ({ place, cost: cost(measure(place)) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost)[0]?.place;
}

const nearest = (map: Element, to: Point) =>
  cheapest(map, ({ x, y, radius }) => {
    const gap = Math.hypot(x - to.x, y - to.y) - radius;
    return gap <= REACH ? gap : Infinity;
  });

const nextTowards = (map: Element, from: Point, way: Point) =>
  cheapest(map, ({ x, y }) => {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    return ahead > 1 ? ahead + 1.2 * aside : Infinity;
  });

/** The tap of the one place on each map that the Tab key stops at. */
const tabStops = new WeakMap<Element, string | undefined>();

function setTabStop(map: Element, place: Control | undefined): void {
  const old = map.querySelector("svg [tabindex]");
  place?.setAttribute("tabindex", "0");
  if (old !== place) old?.removeAttribute("tabindex");
  tabStops.set(map, place?.dataset.tap);
}

export function refreshMaps(host: Element): void {
  for (const map of host.querySelectorAll(".ec-map")) {
    MapZoom.of(map).redrawn();
    setTabStop(map, controlFor(map, tabStops.get(map)) ?? places(map)[0]);
  }
}

function moveFocus(map: Element, place: SVGElement | undefined): void {
  if (!place) return;
  setTabStop(map, place);
  place.focus();
  MapZoom.of(map).reveal(place);
}

export function watchMaps(host: HTMLElement): void {
  host.addEventListener("click", (event) => {
    const map = closest(event, ".ec-map");
    const zoomButton = closest(event, "[data-zoom]");
    const svg = closest(event, ".ec-map > svg");
    if (map && zoomButton) MapZoom.of(map).step(zoomButton.dataset.zoom);
    if (svg && !closest(event, "[data-tap]")) press(nearest(svg, event));
  });

  host.addEventListener("keydown", (event) => {
    const map = closest(event, ".ec-map");
    const place = closest(event, "svg [data-tap]");
    const way = ARROWS[event.key];
    if (!place) return;
    if (map && way) moveFocus(map, nextTowards(map, measure(place), way));
    else if (event.key === "Enter" || event.key === " ") press(place);
    else return;
    event.preventDefault();
  });
}
