import { createHash } from "node:crypto";
import type { Activity } from "botbuilder";
import { openRolling, type Rolling } from "../../storage/rolling.ts";
import type { Store } from "../../storage/store.ts";

/** An activity as the web chat gets it. */
export type Entry = Partial<Activity> & { id: string };

/** A transcript only fills the page, so the interview is not affected by what it loses. */
const ROLLING: Rolling<Entry> = {
  longest: 400,
  timeOf: ({ timestamp }) => timestamp,
  emptied: ({ id, timestamp }) => ({ id, timestamp }),
};

const logOf = (conversation: string): string => `web-chat:${conversation}`;

/** The id of the one conversation that a token opens. The store holds only this digest, never the token. */
export function conversationOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** The web chat's transcripts. A token is good for as long as its transcript exists. */
export class Transcripts {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** A conversation's activities, oldest first. One that has expired has no `type`. */
  load(conversation: string): Promise<Entry[]> {
    return this.#store.load<Entry>(logOf(conversation));
  }

  /** Adds one turn's activities, unless another delivery of the same message got there first. */
  async add(conversation: string, turn: Entry[]): Promise<void> {
    for (;;) {
      const { stored, add } = await openRolling(this.#store, logOf(conversation), ROLLING);
      if (stored.some(({ id }) => id === turn[0]?.id) || (await add(turn))) return;
    }
  }

  /** Erases all that was said. */
  erase(conversation: string): Promise<void> {
    return this.#store.erase(logOf(conversation));
  }
}
