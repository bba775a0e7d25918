/** Pans and zooms a map through its viewBox, so that it stays sharp and keeps its place. */
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";

type Box = { x: number; y: number; width: number; height: number };

const STEP = 1.6;
/** At the closest zoom this many of the picture's units fill the map's width, or a quarter of it. */
const CLOSEST = 300;

const zooms = new WeakMap<Element, MapZoom>();

export class MapZoom {
  private whole: Box = { x: 0, y: 0, width: 1, height: 1 };
  private readonly gestures = zoom<Element, unknown>()
    .clickDistance(6)
    .filter((event) => this.accepts(event))
    .extent(() => this.frame())
    .touchable(true)
    .constrain((transform, frame) => zoom().constrain()(transform, frame, frame))
    .on("zoom", () => this.draw());

  static of(map: Element): MapZoom {
    const found = zooms.get(map) ?? new MapZoom(map);
    zooms.set(map, found);
    return found;
  }

  private constructor(private readonly map: Element) {
    select(map).call(this.gestures).on("dblclick.zoom", null);
  }

  /** Call when the engine has drawn the whole map afresh. */
  redrawn(): void {
    if (!this.svg) return;
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    const another = width !== this.whole.width || height !== this.whole.height;
    this.whole = { x, y, width, height };
    this.gestures.scaleExtent([1, Math.max(4, width / CLOSEST)]);
    if (!this.zoomed) return;
    if (another) this.gestures.transform(select(this.map), zoomIdentity);
    else this.draw();
  }

  step(direction: string | undefined): void {
    this.gestures.scaleBy(select(this.map), direction === "in" ? STEP : 1 / STEP);
  }

  /** Pan until something on the map is in view. */
  reveal(target: Element): void {
    if (!this.svg || !this.zoomed) return;
    const frame = this.svg.getBoundingClientRect();
    const box = target.getBoundingClientRect();
    const { k } = zoomTransform(this.map);
    const dx = Math.max(0, frame.left - box.left) + Math.min(0, frame.right - box.right);
    const dy = Math.max(0, frame.top - box.top) + Math.min(0, frame.bottom - box.bottom);
    this.gestures.translateBy(select(this.map), dx / k, dy / k);
  }

  private get svg() {
    return this.map.matches(".ec-map")
      ? this.map.querySelector<SVGSVGElement>(":scope > svg")
      : null;
  }

  private get zoomed(): boolean {
    return zoomTransform(this.map).k > 1.001;
  }

  /** One finger and a plain wheel belong to the page, until the map is zoomed. */
  private accepts(event: MouseEvent | TouchEvent): boolean {
    if (!this.svg?.contains(event.target as Node)) return false;
    if (event.type === "wheel") return event.ctrlKey;
    return "touches" in event
      ? this.zoomed || event.touches.length > 1
      : this.zoomed && !event.button;
  }

  /** The picture's corners, in pixels from the corner of the map's element. */
  private frame(): [[number, number], [number, number]] {
    const outer = this.map.getBoundingClientRect();
    const { left, top, right, bottom } = (this.svg ?? this.map).getBoundingClientRect();
    return [
      [left - outer.left, top - outer.top],
      [right - outer.left, bottom - outer.top],
    ];
  }

  private draw(): void {
    const transform = zoomTransform(this.map);
    const [[left, top], [right, bottom]] = this.frame();
    const { x, y, width, height } = this.whole;
    const unit = Math.max(width / (right - left), height / (bottom - top));
    const [midX, midY] = [(left + right) / 2, (top + bottom) / 2];
    const [shownWidth, shownHeight] = [width / transform.k, height / transform.k];
    const shownX = x + (width - shownWidth) / 2 + (transform.invertX(midX) - midX) * unit;
    const shownY = y + (height - shownHeight) / 2 + (transform.invertY(midY) - midY) * unit;
    if (!Number.isFinite(unit)) return;
    this.svg?.setAttribute("viewBox", `${shownX} ${shownY} ${shownWidth} ${shownHeight}`);
    this.map.toggleAttribute("data-zoomed", this.zoomed);
  }
}
