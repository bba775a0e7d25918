import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import type { Asset } from "../src/engine/protocol";

/** Write a file under a name that changes whenever its content does. */
export async function emit(folder: string, name: string, content: Uint8Array): Promise<Asset> {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const { name: stem, ext } = parse(name);
  const file = `${stem}.${hash}${ext}`;
  await writeFile(join(folder, file), content);
  return { file, size: content.length };
}
