/** Which save this tab has open, so that a reload comes back to it whatever other tabs have played. */

const key = (game: string) => `emptychair:${game}`;

export function readBookmark(game: string): string | null {
  try {
    return sessionStorage.getItem(key(game));
  } catch {
    return null;
  }
}

export function writeBookmark(game: string, id: string): void {
  try {
    sessionStorage.setItem(key(game), id);
  } catch {
    // With storage blocked there is no save to come back to either.
  }
}
