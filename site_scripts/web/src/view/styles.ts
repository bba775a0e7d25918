import css from "./styles.css";

/** Adopted, since instant navigation drops a `<style>` and a strict policy forbids one. */
export function addStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
