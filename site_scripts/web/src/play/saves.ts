/** Saved games. What storage refuses stays in the page's memory, and is offered to it again. */
import type { Write } from "../engine/bridge";
import type { Save, Summary } from "./database";
import * as database from "./database";

type Unsaved = { save: Save; base: string; keep: number };

const unsaved = new Map<string, Unsaved>();
const unsavedShelves = new Map<string, string>();

/** Tells the other tabs that a save has changed. */
export const changes = new BroadcastChannel("emptychair");

export const randomInteger = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) >>> 1;
const newId = () => `${Date.now().toString(36)}-${randomInteger().toString(36)}`;

const unreadable = (error: unknown) => void console.error(error);

/** Whether storage refused the last attempt to list the saves. */
export let blocked = false;

export const isUnsaved = (save: Save) => unsaved.has(save.id);

/** Newest first. */
export async function list(game: string): Promise<Summary[]> {
  const stored = await database.list(game).catch(unreadable);
  blocked = !stored;
  const held = [...unsaved.values()].map(({ save }) => save).filter((save) => save.game === game);
  return [...held, ...(stored ?? []).filter(({ id }) => !unsaved.has(id))].sort(
    (a, b) => b.used - a.used,
  );
}

export const read = async (id: string) =>
  unsaved.get(id)?.save ?? database.read(id).catch(unreadable);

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
  if (!earlier) return;
  // Both tabs have played on, and this one's moves are nowhere else: keep both games.
  const fork = { ...save, id: newId() };
  await store({ save: fork, base: "", keep: 0 });
  return fork;
}

async function store({ save, base, keep }: Unsaved): Promise<boolean> {
  try {
    const written = await database.write(save, base, keep);
    unsaved.delete(save.id);
    if (written) changes.postMessage(save.id);
    return written;
  } catch (error) {
    console.error(error);
    unsaved.set(save.id, { save, base, keep });
    return true;
  }
}

export async function remove(id: string): Promise<void> {
  if (unsaved.get(id)?.base !== "") await database.remove(id);
  unsaved.delete(id);
}

export const readShelf = async (game: string) =>
  unsavedShelves.get(game) ?? (await database.readShelf(game).catch(unreadable)) ?? null;

export const writeShelf = (game: string, shelf: string) =>
  database.writeShelf(game, shelf).then(
    () => unsavedShelves.delete(game),
    () => unsavedShelves.set(game, shelf),
  );
