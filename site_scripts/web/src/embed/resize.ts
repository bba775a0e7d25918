/** For the page that holds an embed: fits each iframe to the height that it reports. */

addEventListener("message", ({ data, source }) => {
  if (data?.emptychair !== "height" || !Number.isFinite(data.height)) return;
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow !== source) continue;
    frame.style.boxSizing = "content-box";
    frame.style.height = `${data.height}px`;
  }
});

// An embed that loaded before this script has already reported once.
for (const frame of document.querySelectorAll("iframe")) {
  frame.contentWindow?.postMessage({ emptychair: "measure" }, "*");
}
