// What our site needs from Material and cannot set in mkdocs.yml.

// Material fetches and indexes the whole site's text on every visit. Hold that back until search is opened.
{
  const searching = new Promise((resolve) => {
    document.querySelector(".md-search__input").addEventListener("focus", resolve);
    document.querySelector("#__search").addEventListener("change", resolve);
  });
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, url, ...rest) {
    if (String(url).endsWith("/search_index.json")) {
      const send = this.send.bind(this);
      this.send = () => searching.then(() => send());
    }
    open.call(this, method, url, ...rest);
  };
}

// Name the search dialog, and let a keyboard reach the header's buttons, which are labels.
document.querySelector(".md-search").ariaLabel = "Search";
for (const [toggle, title] of [
  ["__drawer", "Menu"],
  ["__search", "Search"],
]) {
  Object.assign(document.querySelector(`.md-header__button[for=${toggle}]`), { title, tabIndex: 0 });
}

// A table that is wider than the screen scrolls, so a keyboard must be able to reach it.
addEventListener("DOMContentLoaded", () =>
  window.document$.subscribe(() => {
    for (const table of document.querySelectorAll(".md-typeset__scrollwrap")) {
      if (table.scrollWidth > table.clientWidth) table.tabIndex = 0;
    }
  }),
);
