/** A control that is pressed straight after typing must act on what was typed, or not at all. */
import { closest, FIELD, follow } from "./dom";
import type { Control } from "./taps";

/** Copy buttons wait for themselves, because the clipboard must be asked during the click. */
const HELD = `a[href], [data-tap]:not(form, ${FIELD})`;

/** Holds clicks back until the engine has answered the fields that were changed before them. */
export class Typing {
  private unanswered?: Promise<boolean>;

  constructor(private readonly host: HTMLElement) {}

  watch(): void {
    // Leaving the field now would redraw the view, and move the control, before it is let go.
    const stayInField = (event: Event) => {
      if (this.field && closest(event, `${HELD}, [data-copy]`)) event.preventDefault();
    };
    this.host.addEventListener("mousedown", stayInField, { capture: true });
    this.host.addEventListener("click", (event) => this.hold(event), { capture: true });
  }

  /** Note that a field has gone to the engine, which may refuse it. */
  sent(accepted: Promise<boolean>): void {
    const all = Promise.all([this.unanswered ?? true, accepted]).then((each) => {
      if (this.unanswered === all) this.unanswered = undefined;
      return each.every(Boolean);
    });
    this.unanswered = all;
  }

  /** Send what is being typed. If any field then awaits its answer, tells whether all are accepted. */
  finish(): Promise<boolean> | undefined {
    this.field?.blur();
    return this.unanswered;
  }

  private get field() {
    return this.host.querySelector<HTMLElement>("[data-tap]:is(input, textarea):focus");
  }

  private async hold(event: Event): Promise<void> {
    const control = closest<Control>(event, HELD);
    if (!control) return;
    if (this.field) control.focus({ preventScroll: true });
    const accepted = this.finish();
    if (!accepted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const redrawn = follow(this.host, control);
    if (!(await accepted)) return;
    redrawn()?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
}
