/** Saved games. What the database refuses stays in memory and in the spare store, and is offered again. */
import type { Write } from "../engine/bridge";
import { readBookmark, writeBookmark } from "./bookmark";
import type { Save, Summary } from "./database";
import * as database from "./database";
import * as spare from "./spare";

type Unsaved = { save: Save; base: string; keep: number };

/** "cut off" is mended by a reload, which loses nothing. */
type Trouble = "cut off" | "refused";

const unsaved = new Map<string, Unsaved & { trouble: Trouble }>();
let listingTrouble: Trouble | undefined;

/** Tells the other tabs that a save has changed. */
export const changes = new BroadcastChannel("emptychair");

export const randomInteger = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) >>> 1;
const newId = () => `${Date.now().toString(36)}-${randomInteger().toString(36)}`;

/** By revision, so that two tabs on one game do not replace each other's. */
const spareName = ({ game, revision }: Save) => `save/${game}/${revision}`;

function diagnose(error: unknown): Trouble {
  console.error(error);
  return (error as Error).name === "UnknownError" ? "cut off" : "refused";
}

export const isUnsaved = (save: Save) => unsaved.has(save.id);

/** Why this save is not in the database or, with none, why a new one would not be. */
export const troubleWith = (save?: Save) => (save ? unsaved.get(save.id)?.trouble : listingTrouble);

/** Newest first. */
export async function list(game: string): Promise<Summary[]> {
  listingTrouble = undefined;
  const stored = await database.list(game).catch((error) => {
    listingTrouble = diagnose(error);
    return [];
  });
  const held = [...unsaved.values()].map(({ save }) => save).filter((save) => save.game === game);
  return [...held, ...stored.filter(({ id }) => !unsaved.has(id))].sort((a, b) => b.used - a.used);
}

export const read = async (id: string) =>
  unsaved.get(id)?.save ?? database.read(id).catch((error) => void console.error(error));

/** Gives the save as it now is, or nothing if another tab got there first. */
export async function write(game: string, current: Save | undefined, change: Write, html: string) {
  const before = change.fresh ? undefined : current;
  const save: Save = {
    id: before?.id ?? newId(),
    game,
    label: change.label,
    used: Date.now(),
    revision: newId(),
    head: change.head,
    html,
    entries: (before?.entries ?? []).slice(0, change.keep).concat(change.entries),
  };
  const earlier = unsaved.get(save.id);
  const base = earlier?.base ?? before?.revision ?? "";
  const keep = Math.min(change.keep, earlier?.keep ?? Infinity);
  if (await store({ save, base, keep })) return save;
  if (earlier) return fork(save);
}

/** Take up what earlier pages had to leave in the spare store. */
export async function recover(game: string): Promise<void> {
  for (const name of spare.namesFrom(`save/${game}/`)) {
    const left = await spare.get<Unsaved>(name);
    if (!left) continue;
    const rival = unsaved.get(left.save.id)?.save.revision ?? left.save.revision;
    if (rival === left.save.revision && (await store(left))) continue;
    const { id } = await fork(left.save);
    if (readBookmark(game) === left.save.id) writeBookmark(game, id);
  }
}

/** Two tabs have played on, and this one's moves are nowhere else: keep both games. */
async function fork(save: Save): Promise<Save> {
  const copy = { ...save, id: newId() };
  await store({ save: copy, base: "", keep: 0 });
  return copy;
}

async function store({ save, base, keep }: Unsaved): Promise<boolean> {
  const earlier = unsaved.get(save.id)?.save;
  try {
    const written = await database.write(save, base, keep);
    forget(save.id);
    if (written) {
      spare.drop(spareName(save));
      changes.postMessage(save.id);
    }
    return written;
  } catch (error) {
    const trouble = diagnose(error);
    const spared = await spare.put(spareName(save), { save, base, keep });
    if (spared && earlier?.revision !== save.revision) forget(save.id);
    unsaved.set(save.id, { save, base, keep, trouble: spared ? trouble : "refused" });
    return true;
  }
}

function forget(id: string): void {
  const held = unsaved.get(id);
  if (held) spare.drop(spareName(held.save));
  unsaved.delete(id);
}

export async function remove(id: string): Promise<void> {
  if (unsaved.get(id)?.base !== "") await database.remove(id);
  forget(id);
}
