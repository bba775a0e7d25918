/** The script of every page that has a widget or a game. */
import { returnToLastPlayPage } from "./play/app-start";
import { Play } from "./play/play";
import { takeUpdate } from "./updates";
import { dropDoubleTaps } from "./view/double-taps";
import { addStyles } from "./view/styles";
import { Widget } from "./widget";

await returnToLastPlayPage();
await takeUpdate().catch(console.error);
addStyles();
dropDoubleTaps();
customElements.define("empty-chair", Widget);
customElements.define("empty-chair-play", Play);
