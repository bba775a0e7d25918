/** Saved games in IndexedDB. Entries are stored one by one, so a long game saves as fast as a new one. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export type Summary = { id: string; game: string; label: string; used: number; revision: string };
export type Save = Summary & { head: string; html: string; entries: string[] };

interface Schema extends DBSchema {
  saves: { key: string; value: Summary; indexes: { game: string } };
  heads: { key: string; value: { head: string; html: string } };
  entries: { key: [string, number]; value: string };
  shelves: { key: string; value: string };
}

const PARTS = ["saves", "heads", "entries"] as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => {});
  connection = undefined;
}

const connect = () =>
  openDB<Schema>("emptychair", 1, {
    upgrade(db) {
      db.createObjectStore("saves", { keyPath: "id" }).createIndex("game", "game");
      for (const name of ["heads", "entries", "shelves"] as const) db.createObjectStore(name);
    },
    blocking: disconnect,
    terminated: disconnect,
  });

/** Safari drops connections while a phone sleeps, so a failure gets one more try on a new one. */
function using<Result>(use: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const attempt = async () => {
    connection ??= connect();
    return use(await connection);
  };
  return attempt().catch(() => {
    disconnect();
    return attempt();
  });
}

const entriesOf = (id: string, from = 0) => IDBKeyRange.bound([id, from], [id, Infinity]);

export const list = (game: string) => using((db) => db.getAllFromIndex("saves", "game", game));

export const read = (id: string) =>
  using(async (db): Promise<Save | undefined> => {
    const tx = db.transaction(PARTS);
    const [summary, rest, entries] = await Promise.all([
      tx.objectStore("saves").get(id),
      tx.objectStore("heads").get(id),
      tx.objectStore("entries").getAll(entriesOf(id)),
    ]);
    return summary && { head: "", html: "", ...summary, ...rest, entries };
  });

/**
 * Store a save that grew from revision `base` and shares its first `keep` entries: all of it or none.
 * Gives false, and writes nothing, if another tab has stored a different revision since.
 */
export const write = ({ head, html, entries, ...summary }: Save, base: string, keep: number) =>
  using(async (db) => {
    const tx = db.transaction(PARTS, "readwrite");
    const { id } = summary;
    const change = async () => {
      const held = await tx.objectStore("saves").get(id);
      // The same revision is there if another tab found it in the spare store.
      if (held && held.revision !== base) return held.revision === summary.revision;
      const from = held ? keep : 0;
      const store = tx.objectStore("entries");
      await store.delete(entriesOf(id, from));
      await Promise.all(
        entries.slice(from).map(async (entry, at) => store.put(entry, [id, from + at])),
      );
      await tx.objectStore("heads").put({ head, html }, id);
      await tx.objectStore("saves").put(summary);
      return true;
    };
    const changed = change().catch((error) => {
      if (!tx.error) tx.abort();
      throw error;
    });
    return (await Promise.all([changed, tx.done]))[0];
  });

export const remove = (id: string) =>
  using((db) => {
    const tx = db.transaction(PARTS, "readwrite");
    return Promise.all([
      tx.objectStore("saves").delete(id),
      tx.objectStore("heads").delete(id),
      tx.objectStore("entries").delete(entriesOf(id)),
      tx.done,
    ]);
  });

export const readShelf = (game: string) =>
  using(async (db) => (await db.get("shelves", game)) ?? null);

/** Store a shelf that grew from `base`. Gives false, and writes nothing, if another is there by now. */
export const writeShelf = (game: string, shelf: string, base: string | null) =>
  using(async (db) => {
    const tx = db.transaction("shelves", "readwrite");
    const change = async () => {
      const held = (await tx.store.get(game)) ?? null;
      if (held === base) await tx.store.put(shelf, game);
      return held === base || held === shelf;
    };
    return (await Promise.all([change(), tx.done]))[0];
  });
