import type { Store } from "../../src/storage/store.ts";

/** A store in memory, which expires nothing itself. Entries pass through JSON, as they do in a real one. */
export function fakeStore(): Store & { logs: Map<string, string[]> } {
  const logs = new Map<string, string[]>();
  async function write(key: string, length: number, from: number, entries: unknown[]): Promise<boolean> {
    const log = logs.get(key) ?? [];
    if (log.length !== length) return false;
    logs.set(key, [...log.slice(0, from), ...entries.map((entry) => JSON.stringify(entry))]);
    return true;
  }
  return {
    logs,
    keepMs: 30 * 24 * 3600 * 1000,
    load: async (key) => (logs.get(key) ?? []).map((entry) => JSON.parse(entry)),
    append: (key, length, entries) => write(key, length, length, entries),
    replace: (key, length, entries) => write(key, length, 0, entries),
    erase: async (key) => void logs.delete(key),
  };
}
