/** Opens a cited rule's wording in place, with no engine. */
import { button, closest, make, ownPart } from "./dom";
import { answerDrawn } from "./double-taps";
import { settings } from "./page";

type Rule = { title: string; html: string; ruling: boolean };

let rules: Record<string, Rule> | undefined;

async function findRule(id: string): Promise<Rule | undefined> {
  if (settings.rules) rules ??= await (await fetch(settings.rules)).json();
  return rules?.[id];
}

function wording({ html }: Rule, root: string): HTMLElement {
  const text = make("div", { className: "ec-sheet-body", innerHTML: html, tabIndex: 0 });
  for (const link of text.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", root).href;
  }
  return text;
}

function showRule(host: Element, rule: Rule, href: string, root: string): void {
  // From an earlier press of the link, while the wording was on its way.
  if (host.querySelector("ec-rule > dialog[open]")) return;
  const holder = ownPart("rule");
  const sheet = make(
    "dialog",
    { className: "ec-sheet", ariaLabel: rule.title, onclose: () => holder.remove() },
    make("p", { className: "ec-eyebrow" }, rule.ruling ? "Our ruling" : "Rule"),
    make("p", { className: "ec-sheet-title" }, rule.title),
    wording(rule, root),
    make(
      "div",
      { className: "ec-grid" },
      make("a", { className: "ec-button", href, onclick: () => sheet.close() }, "Open its page"),
      button("Close", () => sheet.close()),
    ),
  );
  holder.append(sheet);
  host.append(holder);
  sheet.showModal();
  answerDrawn();
}

export function watchRules(host: HTMLElement, root: string): void {
  host.addEventListener("click", async (event) => {
    const link = closest<HTMLAnchorElement>(event, "a[data-rule]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Instant navigation would follow the link even so.
    event.stopPropagation();
    const rule = await findRule(link.dataset.rule ?? "").catch(console.error);
    if (rule) showRule(host, rule, link.href, root);
    else location.assign(link.href);
  });
}
