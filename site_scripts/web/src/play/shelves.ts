/** Each game's shelf: what the player has told us once, for every game to come. All tabs share it. */
import * as database from "./database";
import * as spare from "./spare";

/** The shelf as this tab knows it, and the stored one that it grew from. They differ until it is stored. */
type Known = { shelf: string | null; base: string | null };

const known = new Map<string, Known>();

const spareName = (game: string) => `shelf/${game}`;

/** The shelf as it is stored now or, while storage fails, as it would be. */
export async function read(game: string): Promise<string | null> {
  const last = known.get(game) ?? (await spare.get<Known>(spareName(game)));
  if (last) known.set(game, last);
  if (last?.shelf && last.shelf !== last.base) await write(game, last.shelf);
  try {
    const now = known.get(game);
    if (now?.shelf === now?.base) {
      const shelf = await database.readShelf(game);
      known.set(game, { shelf, base: shelf });
    }
  } catch (error) {
    console.error(error);
  }
  return known.get(game)?.shelf ?? null;
}

/** Replace the shelf that was last read. Gives false if another tab has done so first. */
export async function write(game: string, shelf: string): Promise<boolean> {
  const base = known.get(game)?.base ?? null;
  try {
    const written = await database.writeShelf(game, shelf, base);
    known.set(game, { shelf, base: shelf });
    spare.drop(spareName(game));
    return written;
  } catch (error) {
    console.error(error);
    known.set(game, { shelf, base });
    await spare.put(spareName(game), { shelf, base });
    return true;
  }
}
