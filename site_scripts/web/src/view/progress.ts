import { make, ownPart } from "./dom";

/** The engine's download, drawn over an element so that nothing in it moves. */
export class Progress {
  private readonly overlay = ownPart("progress");
  private readonly bar = make("progress", { max: 1 });

  constructor(private readonly host: Element) {
    this.overlay.append(make("label", {}, "Starting the engine", this.bar));
  }

  show(fraction: number): void {
    this.bar.value = fraction;
    if (!this.overlay.parentNode) this.host.append(this.overlay);
  }

  hide(): void {
    this.overlay.remove();
  }
}
