import type { Download } from "../engine/bridge";
import { make, svgUrl } from "./dom";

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

export async function download({ name, type, text }: Download): Promise<void> {
  const blob = type === "image/png" ? await rasterise(text) : new Blob([text], { type });
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
