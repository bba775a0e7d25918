import type { Download } from "../engine/bridge";
import { button, make, svgUrl } from "./dom";
import type { Notices } from "./notices";

/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 16_000_000;

async function rasterise(svg: string): Promise<Blob> {
  const image = make("img", { src: svgUrl(svg) });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The share sheet opens only just after a touch. If the file took too long, ask for another. */
function share(file: File, notices: Notices): void {
  notices.clear("tap");
  navigator.share({ files: [file] }).catch(({ name }: DOMException) => {
    if (name === "AbortError") return;
    const again = button("Save or send it", () => share(file, notices));
    notices.show("tap", `${file.name} is ready.`, again);
  });
}

export async function download({ name, type, text }: Download, notices: Notices): Promise<void> {
  const blob = type === "image/png" ? await rasterise(text) : new Blob([text], { type });
  // In Apple's Home Screen apps a download does nothing, or opens the file with no way back.
  if ("standalone" in navigator && navigator.standalone) {
    return share(new File([blob], name, { type }), notices);
  }
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
