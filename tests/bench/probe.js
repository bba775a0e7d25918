// Added to every page that the bench opens. Times are in milliseconds.

const painted = () =>
  new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve)));

const until = (isDone) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });

/** Tap a control, and give the time until its answer is in the page and until that is painted. */
window.timeTap = async (control, waitForPaint = true) => {
  const host = control.closest("empty-chair, empty-chair-play");
  const answered = until(() => !host.hasAttribute("aria-busy"));
  const start = performance.now();
  if (control instanceof HTMLFormElement) {
    control.elements.value.value = control.elements.value.min;
    control.requestSubmit();
  } else control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await answered;
  const answer = performance.now() - start;
  if (waitForPaint) await painted();
  const trouble = host.querySelector("[data-notice]");
  if (trouble) throw new Error(`${control.dataset.tap}: ${trouble.textContent}`);
  return { answer, paint: performance.now() - start };
};

/** Make a tap that no control on the screen need offer. */
window.timeWords = (words) => {
  const button = document.createElement("button");
  button.dataset.tap = JSON.stringify(words);
  return timeTap(document.querySelector("empty-chair-play").appendChild(button));
};

/** Tap whatever matches, in the open sheet if there is one, until `count` taps or none is left. */
window.tapAtRandom = async ({ selector, count, seed, timed }) => {
  const times = [];
  while (times.length < count) {
    const front = document.querySelector("dialog:modal") ?? document;
    const controls = [...front.querySelectorAll(selector)].filter(
      ({ dataset }) => !/^\["(picture|export|new|load|remove)"/.test(dataset.tap),
    );
    if (!controls.length) break;
    seed = (seed * 48271) % 2147483647;
    const control = controls[seed % controls.length];
    if (timed) {
      control.scrollIntoView({ block: "center" });
      await painted();
    }
    times.push((await timeTap(control, timed)).paint);
  }
  return times;
};

/** When the words in `?status=` were first painted on a Play screen, from the start of the navigation. */
const status = new URLSearchParams(location.search).get("status");
window.statusShown =
  status &&
  until(() => document.querySelector(".ec-status")?.textContent === status)
    .then(painted)
    .then(() => performance.now());

window.shifted = 0;
new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) window.shifted += shift.value;
}).observe({ type: "layout-shift" });
