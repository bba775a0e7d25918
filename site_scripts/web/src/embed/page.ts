/** The script of the bare page that other sites put in an iframe. It never touches storage. */
import { make } from "../view/dom";
import { dropDoubleTaps } from "../view/double-taps";
import { settings } from "../view/page";
import { addStyles } from "../view/styles";
import { Widget } from "../widget";
import { preview } from "./preview";

addStyles();
dropDoubleTaps();
customElements.define("empty-chair", Widget);
document.head.append(make("base", { target: "_blank" }));
addEventListener("hashchange", () => location.reload());

const widget = new Widget();
Object.assign(widget.dataset, { link: "touch", root: settings.root });
widget.append(await preview(location.hash.split("~")[1]));
(document.querySelector("main") ?? document.body).append(widget);

function reportHeight(): void {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  parent.postMessage({ emptychair: "height", height }, "*");
}
new ResizeObserver(reportHeight).observe(document.documentElement);
addEventListener("message", ({ data }) => data?.emptychair === "measure" && reportHeight());
