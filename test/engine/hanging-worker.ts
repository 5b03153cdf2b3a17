import { serveCalls } from "../../src/runtime/thread.ts";

serveCalls({
  embed: async () => [],
  read: async () => ({}),
  /** Blocks the thread, as a model does, until the shared number is no longer 0. */
  generate: async (release: Int32Array) => Atomics.wait(release, 0, 0),
});
