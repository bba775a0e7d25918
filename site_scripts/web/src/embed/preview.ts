/** The answer as it was shared. It comes from a stranger's link, so it is only ever an image. */
import { make, svgUrl } from "../view/dom";

type Preview = { svg?: string; text?: string; tap?: string };

const MOST_BYTES = 4_000_000;

async function unpack(packed: string): Promise<Preview> {
  const bytes = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("The preview is too large");
      stream.enqueue(chunk);
    },
  });
  const stream = new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]).stream();
  const json = stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return { ...(await new Response(json).json()) };
}

/** A link whose preview is missing or damaged still opens: the engine has the last word on it. */
export async function preview(packed = ""): Promise<HTMLElement> {
  const { svg, text, tap = "" } = await unpack(packed).catch((): Preview => ({}));
  const label = svg ? "Open it live" : "Show the example";
  const view = make(
    "div",
    { className: "ec ec-widget" },
    ...(svg ? [make("img", { src: svgUrl(svg), alt: text })] : []),
    make("button", { type: "button", className: "ec-button" }, label),
  );
  view.dataset.tap = tap ?? "";
  return view;
}
