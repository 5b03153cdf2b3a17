import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import type { ManagedStore } from "../../src/storage/managed.ts";
import { openRedis } from "../../src/storage/redis.ts";
import { openSqlite } from "../../src/storage/sqlite.ts";
import { scratch } from "../scratch.ts";
import { HAS_REDIS, startRedis } from "./processes.ts";

const HOUR_MS = 3600_000;
const SOON = { timeout: 30_000 };
const NO_REDIS = "redis-server is not installed";

/** Each makes an empty store, and gives a way to connect to it. */
const KINDS = {
  async SQLite() {
    const file = join(scratch(), "store.db");
    return async (keepMs: number) => openSqlite(file, keepMs);
  },
  async Redis() {
    const redis = await startRedis(scratch());
    onTestFinished(async () => void (await redis.kill()));
    return (keepMs: number) => openRedis(redis.url, keepMs);
  },
};

function closing(store: ManagedStore): ManagedStore {
  onTestFinished(() => store.close());
  return store;
}

if (!HAS_REDIS) console.warn(`Skipping the Redis tests: ${NO_REDIS}.`);

describe.for(["SQLite", "Redis"] as const)("a store in %s", (kind) => {
  const it = test.skipIf(kind === "Redis" && !HAS_REDIS);
  const open = async (keepMs = HOUR_MS) => closing(await (await KINDS[kind]())(keepMs));

  it("gives back what was appended, in order, and keeps logs apart", async () => {
    const store = await open();
    const entries = [{ text: "£4,000 \u0000 '; -- 🙂" }, 12, null, "plain"];
    expect(await store.append("a", 0, entries.slice(0, 1))).toBe(true);
    expect(await store.append("a", 1, entries.slice(1))).toBe(true);
    expect([await store.load("a"), await store.load("b")]).toEqual([entries, []]);
    expect(await store.healthy()).toBe(true);
  });

  it("lets one of ten racing writers on two connections win", async () => {
    const connect = await KINDS[kind]();
    const stores = [closing(await connect(HOUR_MS)), closing(await connect(HOUR_MS))];
    const won = await Promise.all(Array.from({ length: 10 }, (_, n) => stores[n % 2]?.append("a", 0, [n, n])));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await stores[0]?.load("a")).toEqual([won.indexOf(true), won.indexOf(true)]);
  });

  it("refuses a writer that read a log before it was erased", async () => {
    const store = await open();
    await store.append("a", 0, ["old"]);
    await store.erase("a");
    expect(await store.append("a", 1, ["late"])).toBe(false);
    expect(await store.append("a", 0, ["new"])).toBe(true);
    expect(await store.load("a")).toEqual(["new"]);
  });

  it("replaces a log only for a writer that has seen all of it", async () => {
    const store = await open();
    await store.append("a", 0, [1, 2, 3]);
    expect([await store.replace("a", 2, ["late"]), await store.replace("a", 3, [3, 4])]).toEqual([false, true]);
    expect(await store.append("a", 2, [5])).toBe(true);
    expect(await store.load("a")).toEqual([3, 4, 5]);
  });

  it("lists keys by a prefix, taken literally", async () => {
    const store = await open();
    for (const key of ["a*:1", "a*:2", "ab:1"]) await store.append(key, 0, [1]);
    expect((await store.keys("a*:")).sort()).toEqual(["a*:1", "a*:2"]);
  });

  it("expires a log, which can then begin again", async () => {
    const store = await open(20);
    await store.append("a", 0, [1, 2]);
    await expect.poll(() => store.load("a"), SOON).toEqual([]);
    expect(await store.keys("")).toEqual([]);
    expect(await store.append("a", 0, [3])).toBe(true);
  });
});

test("a lost Redis gives a clear error, and is used again once it is back", async ({ skip }) => {
  skip(!HAS_REDIS, NO_REDIS);
  const folder = scratch();
  const redis = await startRedis(folder);
  const store = closing(await openRedis(redis.url, HOUR_MS));
  await store.append("a", 0, ["kept"]);
  await redis.kill();
  await expect(store.load("a")).rejects.toThrow("The conversation store is unavailable");
  const startedWithout = closing(await openRedis(redis.url, HOUR_MS));
  expect([await store.healthy(), await startedWithout.healthy()]).toEqual([false, false]);

  const again = await startRedis(folder, redis.port);
  onTestFinished(async () => void (await again.kill()));
  for (const each of [store, startedWithout]) await expect.poll(() => each.healthy(), SOON).toBe(true);
  expect(await store.load("a")).toEqual(["kept"]);
});
