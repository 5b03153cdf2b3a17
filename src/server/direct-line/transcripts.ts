import { createHash } from "node:crypto";
import type { Activity } from "botbuilder";
import type { Store } from "../../storage/store.ts";

/** An activity as the web chat gets it. */
export type Entry = Partial<Activity> & { id: string };

/** A transcript is read whole, so at this many activities its older half is dropped. The interview is not affected. */
const LONGEST = 400;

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

  /** A conversation's activities, oldest first. */
  load(conversation: string): Promise<Entry[]> {
    return this.#store.load<Entry>(`web-chat:${conversation}`);
  }

  /** Adds one turn's activities, unless another delivery of the same message got there first. */
  async add(conversation: string, turn: Entry[]): Promise<void> {
    for (;;) {
      const earlier = await this.load(conversation);
      if (earlier.some(({ id }) => id === turn[0]?.id)) return;
      const full = earlier.length >= LONGEST;
      if (full) await this.erase(conversation);
      const entries = full ? [...earlier.slice(-LONGEST / 2), ...turn] : turn;
      if (await this.#store.append(`web-chat:${conversation}`, full ? 0 : earlier.length, entries)) return;
    }
  }

  /** Erases all that was said. */
  erase(conversation: string): Promise<void> {
    return this.#store.erase(`web-chat:${conversation}`);
  }
}
