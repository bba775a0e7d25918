import { isAccepted, type Tap } from "./engine/bridge";
import type { Engine } from "./engine/engine";
import { closest } from "./view/dom";
import { Host } from "./view/host";
import { pageLink } from "./view/page";

/**
 * `<empty-chair>`: one example. It arrives answered, and starts the engine when it is first touched.
 * With `data-link` it opens the page's link instead: at once, or with `data-link="touch"` on a tap.
 */
export class Widget extends Host {
  protected arrive(signal: AbortSignal): void {
    const touched = (event: Event) => {
      const { engine: started, game } = this.dataset;
      if (started || !game || closest(event, "a, summary, ec-rule, [data-zoom]")) return;
      this.work((engine) => this.ask(engine, { op: "warm", game }));
    };
    this.addEventListener("click", touched, { signal });
    if (this.dataset.link !== "") return;
    addEventListener("hashchange", () => this.openLink(), { signal });
    this.openLink();
  }

  private openLink(): void {
    const link = pageLink();
    if (link) this.work((engine) => this.ask(engine, { op: "link", link }));
  }

  protected answer(engine: Engine, { tap, fields }: Tap): Promise<boolean> {
    // Alone on its page, as in an embed, an example has nothing to gain.
    const examples = document.querySelectorAll("empty-chair");
    for (const example of examples) example.toggleAttribute("data-measured", examples.length > 1);
    const { state } = this.dataset;
    if (state) return this.ask(engine, { op: "widget", state, tap, fields });
    return this.ask(engine, { op: "link", link: pageLink() ?? "", tap });
  }

  private async ask(engine: Engine, request: object): Promise<boolean> {
    const reply = await engine.call({ ...request, root: this.root });
    if (reply.state) this.dataset.state = reply.state;
    await this.show(reply);
    return isAccepted(reply);
  }
}
