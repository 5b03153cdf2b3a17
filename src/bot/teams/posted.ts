import { setTimeout as sleep } from "node:timers/promises";
import { openRolling, type Rolling } from "../../storage/rolling.ts";
import type { Store } from "../../storage/store.ts";

/** A step in posting the reply to one message. */
export type Note = {
  inputId: string;
  at: string;
  state: "posting" | "posted" | "failed";
  /** The reply's last card, and what that asks. */
  activityId?: string;
  question?: string;
  /** The earlier card that this reply closed. */
  closed?: string;
};

/** A reply takes two notes, so at least the last ten cards are remembered. */
const ROLLING: Rolling<Note> = {
  longest: 40,
  timeOf: ({ at }) => at,
  emptied: ({ inputId, at, state }) => ({ inputId, at, state }),
};

/** A reply that has been on its way this long is taken to have died with its process. */
const CLAIM_MS = 30_000;
const LOOK_EVERY_MS = 250;

/** What the bot has posted in one Teams conversation, shared by every instance. */
export class Posted {
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store, conversation: string) {
    this.#store = store;
    this.#key = `teams-cards:${conversation}`;
  }

  /**
   * Claims the reply to a message, and gives the cards whose questions are still open, oldest first.
   * Gives nothing if another delivery posts that reply, which it waits to find out.
   */
  async claim(inputId: string): Promise<Note[] | undefined> {
    for (;;) {
      const { kept, add } = await openRolling(this.#store, this.#key, ROLLING);
      const last = kept.findLast((note) => note.inputId === inputId);
      if (last?.state === "posted") return undefined;
      if (last?.state === "posting" && Date.now() - Date.parse(last.at) < CLAIM_MS) await sleep(LOOK_EVERY_MS);
      else if (await add([{ inputId, at: new Date().toISOString(), state: "posting" }])) {
        return kept.filter(({ question, activityId }) => question && !kept.some(({ closed }) => closed === activityId));
      }
    }
  }

  /** Ends a claim. If the conversation was forgotten meanwhile, it stores nothing. */
  async settle(note: Omit<Note, "at">): Promise<void> {
    for (;;) {
      const { kept, add } = await openRolling(this.#store, this.#key, ROLLING);
      if (kept.length === 0 || (await add([{ ...note, at: new Date().toISOString() }]))) return;
    }
  }

  erase(): Promise<void> {
    return this.#store.erase(this.#key);
  }
}
