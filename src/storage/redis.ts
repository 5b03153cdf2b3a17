import { once } from "node:events";
import pTimeout from "p-timeout";
import { createClient } from "redis";
import { FORMAT, type ManagedStore, StoreError } from "./managed.ts";

const PREFIX = `proviso:${FORMAT}:`;
const RECONNECT_MS = 500;
const REPLY_WITHIN_MS = 5000;

/** Arguments: the expected length, the time to keep the log, whether to replace it, then the entries. */
const WRITE = `
  if redis.call("LLEN", KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
  if ARGV[3] == "true" then redis.call("DEL", KEYS[1]) end
  for index = 4, #ARGV do redis.call("RPUSH", KEYS[1], ARGV[index]) end
  redis.call("PEXPIRE", KEYS[1], ARGV[2])
  return 1`;

/** A store that any number of instances share. While Redis is away, calls fail at once and it keeps reconnecting. */
export async function openRedis(url: string, keepMs: number): Promise<ManagedStore> {
  const client = createClient({ url, disableOfflineQueue: true, socket: { reconnectStrategy: RECONNECT_MS } });
  let lastError: unknown;
  client.on("error", (error) => {
    lastError = error;
  });
  const firstTry = once(client, "ready").catch(() => {});
  client.connect().catch(() => {});
  await pTimeout(firstTry, { milliseconds: REPLY_WITHIN_MS, message: false });

  // The client's own timeout stops counting once a command is sent, and so misses a server that hangs.
  const attempt = <Result>(work: Promise<Result>): Promise<Result> =>
    pTimeout(work, { milliseconds: REPLY_WITHIN_MS }).catch((error) => {
      throw new StoreError(client.isReady ? error : (lastError ?? error));
    });

  async function write(key: string, length: number, entries: unknown[], replacing: boolean): Promise<boolean> {
    const values = [length, Math.ceil(keepMs), replacing, ...entries].map((value) => JSON.stringify(value));
    return (await attempt(client.eval(WRITE, { keys: [PREFIX + key], arguments: values }))) === 1;
  }

  return {
    keepMs,
    load: async (key) => (await attempt(client.lRange(PREFIX + key, 0, -1))).map((json) => JSON.parse(json)),
    append: (key, length, entries) => write(key, length, entries, false),
    replace: (key, length, entries) => write(key, length, entries, true),
    erase: async (key) => void (await attempt(client.del(PREFIX + key))),
    async keys(prefix) {
      const MATCH = `${(PREFIX + prefix).replace(/[*?[\]\\]/g, "\\$&")}*`;
      const found = new Set<string>();
      let cursor = "0";
      do {
        const page = await attempt(client.scan(cursor, { MATCH, COUNT: 1000 }));
        for (const key of page.keys) found.add(key.slice(PREFIX.length));
        cursor = page.cursor;
      } while (cursor !== "0");
      return [...found];
    },
    healthy: () =>
      attempt(client.pSetEx("proviso:probe", 60_000, "1")).then(
        () => true,
        () => false,
      ),
    close: async () => client.destroy(),
  };
}
