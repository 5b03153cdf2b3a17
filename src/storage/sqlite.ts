import { chmodSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Database from "libsql";
import { FORMAT, type ManagedStore, StoreError } from "./managed.ts";

const SWEEP_EVERY_MS = 60_000;

// A commit to the write-ahead log outlives the process without a disk flush, which would stall every other turn.
const SETUP = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  PRAGMA foreign_keys = ON;
  CREATE TABLE IF NOT EXISTS logs (key TEXT PRIMARY KEY, length INTEGER NOT NULL, expires INTEGER NOT NULL);
  CREATE INDEX IF NOT EXISTS logs_by_expiry ON logs (expires);
  CREATE TABLE IF NOT EXISTS entries (
    key TEXT NOT NULL REFERENCES logs ON DELETE CASCADE,
    position INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (key, position)
  );
  CREATE TABLE IF NOT EXISTS probe (id INTEGER PRIMARY KEY, noise BLOB);
  PRAGMA user_version = ${FORMAT};`;

/** A store in one SQLite file, or in memory for ":memory:". Processes on one machine may share the file. */
export function openSqlite(file: string, keepMs: number, now: () => number = Date.now): ManagedStore {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const db = new Database(file);
  db.exec("PRAGMA busy_timeout = 2000");
  const [format] = db.prepare("PRAGMA user_version").pluck().all();
  if (format !== 0 && format !== FORMAT) {
    db.close();
    throw new Error(`${file} is in format ${format}, and this version of Proviso reads format ${FORMAT}.`);
  }
  // The folder may be one that others can read. The write-ahead log takes the same permissions.
  if (format === 0 && file !== ":memory:") chmodSync(file, 0o600);
  db.exec(SETUP);

  const lengthOf = db.prepare("SELECT length FROM logs WHERE key = ? AND expires > ?").pluck();
  const entriesOf = db
    .prepare("SELECT json FROM logs JOIN entries USING (key) WHERE key = ? AND expires > ? ORDER BY position")
    .pluck();
  const keysFrom = db.prepare("SELECT key FROM logs WHERE key >= ? AND key < ? AND expires > ?").pluck();
  const setLog = db.prepare(
    "INSERT INTO logs VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET length = excluded.length, expires = excluded.expires",
  );
  const addEntry = db.prepare("INSERT INTO entries VALUES (?, ?, ?)");
  const dropLog = db.prepare("DELETE FROM logs WHERE key = ?");
  const dropExpired = db.prepare("DELETE FROM logs WHERE expires <= ?");

  async function attempt<Result>(work: () => Result): Promise<Result> {
    try {
      return work();
    } catch (error) {
      // SQLite has already rolled back after some failures, a full disk among them.
      if (db.open && db.inTransaction) db.exec("ROLLBACK");
      throw new StoreError(error);
    }
  }

  /** Writes the entries from position `from`, if the log has `length` entries. */
  function write(key: string, length: number, from: number, entries: unknown[]): boolean {
    db.exec("BEGIN IMMEDIATE");
    const current = (lengthOf.all([key, now()])[0] ?? 0) === length;
    if (current) {
      if (from === 0) dropLog.run([key]);
      setLog.run([key, from + entries.length, now() + keepMs]);
      for (const [index, entry] of entries.entries()) addEntry.run([key, from + index, JSON.stringify(entry)]);
    }
    db.exec("COMMIT");
    if (current) scrub({ changes: length - from });
    return current;
  }

  /** Deleting zeroes a row in the main file, but the write-ahead log keeps older copies until it is emptied. */
  function scrub(deleted: { changes: number }): void {
    if (deleted.changes) db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  const sweep = (): Promise<void> => attempt(() => scrub(dropExpired.run([now()]))).catch(() => {});
  const sweeper = setInterval(sweep, SWEEP_EVERY_MS).unref();
  void sweep();

  return {
    keepMs,
    load: (key) => attempt(() => entriesOf.all([key, now()]).map((json) => JSON.parse(json as string))),
    append: (key, length, entries) => attempt(() => write(key, length, length, entries)),
    replace: (key, length, entries) => attempt(() => write(key, length, 0, entries)),
    erase: (key) => attempt(() => scrub(dropLog.run([key]))),
    keys: (prefix) => attempt(() => keysFrom.all([prefix, `${prefix}\u{10ffff}`, now()]) as string[]),
    // About as many pages as a turn writes, so that a nearly full disk does not pass.
    healthy: () =>
      attempt(() => db.exec("REPLACE INTO probe VALUES (1, randomblob(32768))")).then(
        () => true,
        () => false,
      ),
    async close() {
      clearInterval(sweeper);
      db.close();
    },
  };
}
