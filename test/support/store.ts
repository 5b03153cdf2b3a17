import type { Store } from "../../src/storage/store.ts";

/** A store in memory. Entries pass through JSON, as they do in a real one. */
export function fakeStore(): Store & { logs: Map<string, string[]> } {
  const logs = new Map<string, string[]>();
  return {
    logs,
    load: async (key) => (logs.get(key) ?? []).map((entry) => JSON.parse(entry)),
    async append(key, length, entries) {
      const log = logs.get(key) ?? [];
      if (log.length !== length) return false;
      logs.set(key, [...log, ...entries.map((entry) => JSON.stringify(entry))]);
      return true;
    },
    erase: async (key) => void logs.delete(key),
  };
}
