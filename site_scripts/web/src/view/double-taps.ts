/**
 * Drops the second touch of a double tap, whatever it lands on: by then that may be another control,
 * a sheet's backdrop or a link of the page. Keys, and touches somewhere else, are not held back.
 */
import { closest, QUICK } from "./dom";

/** How long a spot stays deaf after a touch, and again after its answer is drawn, in milliseconds. */
const PAUSE = 300;
/** How far apart the touches of a double tap may land, in pixels. */
const SLIP = 32;

const HOSTS = "empty-chair, empty-chair-play";
/** Not text or fields, in which a double click selects a word. */
const PRESSABLE = "a, button, summary, .ec-map, [data-tap]:not(form, input, select, textarea)";

type Touch = {
  x: number;
  y: number;
  ours: boolean;
  control: Element | null;
  quick: Element | null;
  words?: string;
};

let last: Touch | undefined;
let deafUntil = 0;
let pressedAt = 0;

function touchOf(event: MouseEvent): Touch {
  const quick = closest(event, QUICK);
  return {
    x: event.clientX,
    y: event.clientY,
    ours: !!closest(event, HOSTS),
    control: closest(event, "button"),
    quick,
    words: quick?.textContent,
  };
}

function repeats(first: Touch, second: Touch): boolean {
  if (pressedAt >= deafUntil || !(first.ours || second.ours)) return false;
  // By its words too, since a new view may have put a copy in the control's place.
  if (second.quick && (second.quick === first.quick || second.words === first.words)) return false;
  const sameButton = second.control && second.control === first.control;
  return sameButton || Math.hypot(second.x - first.x, second.y - first.y) <= SLIP;
}

function judge(event: MouseEvent): void {
  // A click that a key or a script made counts no presses.
  if (!event.detail) return;
  const touch = touchOf(event);
  const dropped = last && repeats(last, touch);
  if (dropped) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  if (event.type !== "click") return;
  deafUntil = Math.max(deafUntil, event.timeStamp + PAUSE);
  const pressed = event.target instanceof HTMLDialogElement || closest(event, PRESSABLE);
  if (!dropped) last = pressed ? touch : undefined;
}

function keyPressed(event: KeyboardEvent): void {
  last = undefined;
  const held = event.repeat && (event.key === "Enter" || event.key === " ");
  if (!held || !closest(event, HOSTS) || !closest(event, PRESSABLE) || closest(event, QUICK))
    return;
  // A key that is held down would press one control after another.
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call when the answer to a touch appears. Nobody can have read it for a moment yet. */
export function answerDrawn(): void {
  deafUntil = performance.now() + PAUSE;
}

export function dropDoubleTaps(): void {
  const first = { capture: true };
  addEventListener("pointerdown", ({ timeStamp }) => (pressedAt = timeStamp), first);
  // A field takes the focus, and a list drops down, before the click.
  addEventListener("mousedown", judge, first);
  addEventListener("click", judge, first);
  addEventListener("keydown", keyPressed, first);
}
