import type { Store } from "./store.ts";

/** The layout of what is stored. A store written in another is not read. */
export const FORMAT = 1;

/** A store with what running a service needs beyond the conversations. */
export type ManagedStore = Store & {
  /** The keys of the logs that begin with `prefix`, in no order. It may visit every key. */
  keys(prefix: string): Promise<string[]>;
  /** Whether a write would succeed now. */
  healthy(): Promise<boolean>;
  close(): Promise<void>;
};

/** The store could not be read or written. The message holds nothing that was stored. */
export class StoreError extends Error {
  override readonly name = "StoreError";

  constructor(cause: unknown) {
    super(`The conversation store is unavailable: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
