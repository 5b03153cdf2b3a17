import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { openSqlite } from "../../src/storage/sqlite.ts";
import { scratch } from "../scratch.ts";

const HOUR_MS = 3600_000;
const SECRET = "my savings are 4,321 pounds";

function open(folder: string, now?: () => number) {
  const store = openSqlite(join(folder, "store.db"), HOUR_MS, now);
  onTestFinished(() => store.close());
  return store;
}

function holdsSecret(folder: string): boolean {
  return readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(SECRET));
}

test("erasing leaves none of the bytes in any file", async () => {
  const folder = scratch();
  const store = open(folder);
  for (let turn = 0; turn < 40; turn++) {
    await store.append("forgotten", turn, [SECRET.repeat(1 + turn * turn)]);
    await store.append("other", turn, ["stays"]);
  }
  expect(holdsSecret(folder)).toBe(true);
  await store.erase("forgotten");
  expect(holdsSecret(folder)).toBe(false);
  expect(await store.load("other")).toHaveLength(40);
});

test("what a log held before it was replaced is in no file, and only the owner can read the files", async () => {
  const folder = scratch();
  const store = open(folder);
  await store.append("a", 0, [SECRET]);
  await store.replace("a", 1, ["emptied", "new"]);
  expect(holdsSecret(folder)).toBe(false);
  expect(readdirSync(folder).filter((name) => statSync(join(folder, name)).mode & 0o077)).toEqual([]);
});

test("a write puts off expiry, and what has expired is erased from the files", async () => {
  const folder = scratch();
  let now = 0;
  const store = open(folder, () => now);
  await store.append("a", 0, [SECRET]);
  now += HOUR_MS - 1;
  await store.append("a", 1, ["later"]);
  now += HOUR_MS - 1;
  expect(await store.load("a")).toHaveLength(2);
  open(folder, () => now + 1);
  expect(holdsSecret(folder)).toBe(false);
});

test("an acknowledged write survives kill -9", async () => {
  const folder = scratch();
  const script = `
    import { openSqlite } from ${JSON.stringify(new URL("../../src/storage/sqlite.ts", import.meta.url))};
    await openSqlite(process.argv[1], ${HOUR_MS}).append("a", 0, ["kept"]);
    process.kill(process.pid, "SIGKILL");`;
  const flags = ["--import=tsx", "--input-type=module", "--eval", script];
  expect(spawnSync(process.execPath, [...flags, join(folder, "store.db")]).signal).toBe("SIGKILL");
  expect(await open(folder).load("a")).toEqual(["kept"]);
});

test("a full database refuses a write whole, and takes it once there is room", async () => {
  const exec = vi.spyOn(Database.prototype, "exec");
  const store = open(scratch());
  const db = exec.mock.contexts[0] as Database.Database;
  exec.mockRestore();
  await store.append("a", 0, ["kept"]);
  db.exec("PRAGMA max_page_count = 1");
  const large = ["small", "x".repeat(50_000)];
  await expect(store.append("a", 1, large)).rejects.toThrow(/unavailable.*full/);
  expect([await store.healthy(), await store.load("a")]).toEqual([false, ["kept"]]);
  db.exec("PRAGMA max_page_count = 100000");
  expect([await store.healthy(), await store.append("a", 1, large)]).toEqual([true, true]);
});

test("a file in another format is not opened", () => {
  const folder = scratch();
  new Database(join(folder, "store.db")).exec("PRAGMA user_version = 2");
  expect(() => open(folder)).toThrow("is in format 2");
});
