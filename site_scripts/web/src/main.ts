/** The script of every page that has a widget or a game. */
import { Play } from "./play/play";
import { takeUpdate } from "./updates";
import { addStyles } from "./view/styles";
import { Widget } from "./widget";

await takeUpdate().catch(console.error);
addStyles();
customElements.define("empty-chair", Widget);
customElements.define("empty-chair-play", Play);
