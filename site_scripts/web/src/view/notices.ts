import { announce } from "./announce";
import { foreground, make, ownPart } from "./dom";

type Topic = "engine" | "storage" | "tap";

/** What has gone wrong in one element: at most one message on each topic. */
export class Notices {
  private readonly box = ownPart("notices");
  private readonly shown = new Map<Topic, HTMLElement>();

  constructor(private readonly host: Element) {}

  show(topic: Topic, text: string, ...controls: HTMLElement[]): void {
    if (this.shown.get(topic)?.firstChild?.textContent === text) return;
    this.clear(topic);
    const note = make("div", { className: "ec-note ec-warning" }, make("p", {}, text), ...controls);
    note.dataset.notice = topic;
    this.shown.set(topic, note);
    this.box.append(note);
    this.place();
    announce(text);
  }

  clear(topic: Topic): void {
    this.shown.get(topic)?.remove();
    this.shown.delete(topic);
    this.place();
  }

  place(): void {
    const parent = foreground(this.host);
    if (!this.shown.size) this.box.remove();
    else if (this.box.parentNode !== parent) parent.prepend(this.box);
  }
}
