/** Append-only logs of JSON values, by key. A log expires some time after its last write. */
export type Store = {
  load<Entry>(key: string): Promise<Entry[]>;
  /** Appends only if the log still has `length` entries, and says whether it did. */
  append<Entry>(key: string, length: number, entries: Entry[]): Promise<boolean>;
  erase(key: string): Promise<void>;
};
