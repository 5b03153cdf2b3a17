/** Logs of JSON values, by key. */
export type Store = {
  /** A log expires this long after its last write. */
  readonly keepMs: number;
  load<Entry>(key: string): Promise<Entry[]>;
  /** Appends only if the log still has `length` entries, and says whether it did. */
  append<Entry>(key: string, length: number, entries: Entry[]): Promise<boolean>;
  /** Like `append`, but the entries take the place of all the others, in one step. */
  replace<Entry>(key: string, length: number, entries: Entry[]): Promise<boolean>;
  erase(key: string): Promise<void>;
};
