import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Bundle one entry point of `src`, with `constants` written into it. */
export async function bundle(
  entry: string,
  format: "esm" | "iife",
  constants: Record<string, unknown> = {},
): Promise<Uint8Array> {
  const values = { ...constants, "process.env.NODE_ENV": "production" };
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL("../src", import.meta.url)),
    entryPoints: [entry],
    define: Object.fromEntries(Object.entries(values).map(([k, v]) => [k, JSON.stringify(v)])),
    loader: { ".css": "text" },
    target: ["chrome111", "firefox121", "safari16.4"],
    format,
    bundle: true,
    minify: true,
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}
