import { type Conversation, current, replay } from "../interview/conversation.ts";
import { type Entry, FORMAT } from "../interview/events.ts";
import { nextStep } from "../interview/step.ts";
import { type Opened, openRolling, type Rolling } from "../storage/rolling.ts";
import type { Store } from "../storage/store.ts";

/** Every turn replays the log, and a Teams conversation never ends. */
const ROLLING: Rolling<Entry> = {
  longest: 400,
  timeOf: ({ at }) => at,
  emptied: (entry) => ({ ...entry, events: [] }),
};

/** A conversation's log as it stands at a time. Throws if a later release wrote to it. */
export async function openLog(store: Store, conversation: string, at: string): Promise<Opened<Entry>> {
  const log = await openRolling(store, conversation, ROLLING, Date.parse(at));
  const newer = log.stored.find(({ format }) => format > FORMAT);
  if (newer) throw new Error(`A conversation is stored in format ${newer.format}. Upgrade Proviso to read it.`);
  return log;
}

/** The titles of the current and unfinished interviews that go with the entries that are not kept. */
export function lostTitles({ stored, kept }: Opened<Entry>, left: Conversation): string[] {
  if (kept === stored) return [];
  const whole = replay(stored);
  return whole.interviews
    .filter(({ id }) => !left.interviews.some((other) => other.id === id))
    .filter((interview) => interview === current(whole) || nextStep(interview).kind !== "verdict")
    .map(({ rule }) => rule.title);
}
