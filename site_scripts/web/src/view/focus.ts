import { foreground } from "./dom";
import { type Control, controlFor } from "./taps";

/** Keeps the keyboard's place across new views, and takes it back to what opened a sheet. */
export class Focus {
  private opener?: Control;
  private openerTap?: string;
  private sheetShown = false;

  constructor(private readonly host: HTMLElement) {}

  tapped(control: Control): void {
    if (control.closest("dialog")) return;
    this.opener = control;
    this.openerTap = control.dataset.tap;
  }

  keepThrough(redraw: () => void): void {
    const before = document.activeElement as Control;
    const wasInside = this.host.contains(before);
    const { tap } = before.dataset;
    redraw();

    const front = foreground(this.host) as HTMLElement;
    const closed = this.sheetShown && front === this.host;
    this.sheetShown = front !== this.host;
    if (!wasInside && !closed) return;

    const [control, itsTap] = closed ? [this.opener, this.openerTap] : [before, tap];
    const present = control && front.contains(control) ? control : undefined;
    const intact = present?.dataset.tap === itsTap ? present : undefined;
    (intact ?? controlFor(front, itsTap) ?? present)?.focus({ preventScroll: true });
    if (front.contains(document.activeElement)) return;
    front.tabIndex = -1;
    front.focus({ preventScroll: true });
  }
}
