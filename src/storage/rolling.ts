import { isDeepStrictEqual } from "node:util";
import type { Store } from "./store.ts";

/** How a log that never ends is kept short, and free of what has expired. */
export type Rolling<Entry> = {
  /** At this many entries the older half is dropped. */
  longest: number;
  timeOf(entry: Entry): string | Date | undefined;
  /** An entry without anything that was said. */
  emptied(entry: Entry): Entry;
};

/** A log as it was read. */
export type Opened<Entry> = {
  stored: Entry[];
  /** What is left of the stored entries. It is the same array if nothing has to go. */
  kept: Entry[];
  /** Stores `kept` and then these, unless the log has changed since it was read. Says whether it did. */
  add(entries: Entry[]): Promise<boolean>;
};

/**
 * Reads a log whose every write puts off the store's own expiry. Expired entries are emptied and not removed:
 * with one removed and one added, the length would not show a racing writer that the log had changed.
 */
export async function openRolling<Entry>(
  store: Store,
  key: string,
  { longest, timeOf, emptied }: Rolling<Entry>,
  now: number = Date.now(),
): Promise<Opened<Entry>> {
  const stored = await store.load<Entry>(key);
  const recent = stored.length < longest ? stored : stored.slice(-longest / 2);
  const lastExpired = recent.findLastIndex((entry) => new Date(timeOf(entry) ?? now).getTime() <= now - store.keepMs);
  const kept = recent.map((entry, at) => (at <= lastExpired ? emptied(entry) : entry));
  if (isDeepStrictEqual(kept, stored)) {
    return { stored, kept: stored, add: (entries) => store.append(key, stored.length, entries) };
  }
  return { stored, kept, add: (entries) => store.replace(key, stored.length, [...kept, ...entries]) };
}
