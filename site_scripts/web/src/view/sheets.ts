/** Bottom sheets. The engine draws them; here they become modal, and can be dismissed. */

export function showSheets(host: Element): void {
  for (const sheet of host.querySelectorAll<HTMLDialogElement>("dialog[data-close]:not(:modal)")) {
    sheet.close();
    sheet.showModal();
  }
}

function onBackdrop(sheet: Element, { clientX: x, clientY: y }: MouseEvent): boolean {
  const box = sheet.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

export function watchSheets(host: HTMLElement, send: (tap: string) => void): void {
  const dismiss = (sheet: HTMLDialogElement) => {
    sheet.close();
    if (sheet.dataset.close !== undefined) send(sheet.dataset.close);
  };
  host.addEventListener("click", (event) => {
    const { target } = event;
    if (target instanceof HTMLDialogElement && onBackdrop(target, event)) dismiss(target);
  });
  // A file input's cancel event comes this way too.
  const cancelled = ({ target }: Event) => target instanceof HTMLDialogElement && dismiss(target);
  host.addEventListener("cancel", cancelled, { capture: true });
}
