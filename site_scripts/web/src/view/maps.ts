/** Choosing a place on a map: by a tap that only comes near it, or by keyboard. */
import { closest } from "./dom";
import { MapZoom } from "./map-zoom";

type Point = { x: number; y: number };

/** How far outside a place a tap may land, in pixels. */
const REACH = 24;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const places = (svg: Element) => [...svg.querySelectorAll<SVGElement>("[data-tap]")];
const press = (place?: Element) => place?.dispatchEvent(new MouseEvent("click", { bubbles: true }));

function measure(place: Element) {
  const { x, y, width, height } = place.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, radius: Math.min(width, height) / 2 };
}

/** The place with the lowest finite cost. */
function cheapest(svg: Element, cost: (at: ReturnType<typeof measure>) => number) {
  return places(svg)
    .map((place) => ({ place, cost: cost(measure(place)) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost)[0]?.place;
}

const nearest = (svg: Element, to: Point) =>
  cheapest(svg, ({ x, y, radius }) => {
    const gap = Math.hypot(x - to.x, y - to.y) - radius;
    return gap <= REACH ? gap : Infinity;
  });

const nextTowards = (svg: Element, from: Point, way: Point) =>
  cheapest(svg, ({ x, y }) => {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    return ahead > 1 ? ahead + 1.2 * aside : Infinity;
  });

export function refreshMaps(host: Element): void {
  for (const map of host.querySelectorAll(".ec-map")) MapZoom.of(map).redrawn();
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
    const svg = closest(event, ".ec-map > svg");
    const place = closest(event, "svg [data-tap]");
    const way = ARROWS[event.key];
    if (!place) return;
    if (svg && way) nextTowards(svg, measure(place), way)?.focus();
    else if (event.key === "Enter" || event.key === " ") press(place);
    else return;
    event.preventDefault();
  });

  host.addEventListener("focusin", (event) => {
    const map = closest(event, ".ec-map");
    const focused = closest<SVGElement>(event, ".ec-map > svg [data-tap]");
    if (!map || !focused) return;
    for (const place of map.querySelectorAll('svg [data-tap][tabindex="0"]')) {
      place.setAttribute("tabindex", "-1");
    }
    focused.tabIndex = 0;
    if (focused.matches(":focus-visible")) MapZoom.of(map).reveal(focused);
  });
}
