/** The shapes that `emptychair.bridge` takes and gives. Every string in them is opaque here. */

export type Tap = { tap: string; fields?: Record<string, string> };

export type Download = { name: string; type: string; text: string };

/** Keep the first `keep` stored entries and append `entries`; `fresh` starts a new save. */
export type Write = {
  fresh: boolean;
  head: string;
  label: string;
  keep: number;
  entries: string[];
};

export type Reply = {
  html?: string;
  say?: string;
  error?: string;
  /** The tap or field was not taken, and the view says why. */
  refused?: boolean;
  /** A search is under way, and the tap `MORE` takes it on. */
  more?: boolean;
  download?: Download;
  state?: string;
  write?: Write;
  /** A new game is open, with nothing to save yet. */
  blank?: boolean;
  shelf?: string;
  load?: string;
  remove?: string;
};

export const MORE: Tap = { tap: '["more"]' };

export const isAccepted = ({ refused, error }: Reply) => !refused && !error;
