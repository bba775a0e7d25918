/**
 * Which save to come back to: this tab's own after a reload, and otherwise the one last shown in any.
 * An empty id stands for a new game.
 */

const key = (game: string) => `emptychair:${game}`;

export function readBookmark(game: string): string | null {
  try {
    return sessionStorage.getItem(key(game)) ?? localStorage.getItem(key(game));
  } catch {
    return null;
  }
}

export function writeBookmark(game: string, id: string): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(key(game), id);
  } catch {
    // The newest save will be opened instead.
  }
}
