import type { Store } from "../../storage/store.ts";

/** A card that the bot posted in Teams. */
export type Posted = {
  inputId: string;
  activityId?: string;
  /** What the card asks, until it has been answered. */
  question?: string;
};

/** A Teams conversation never ends, so only its latest cards are remembered. */
const KEPT = 10;

const logOf = (conversation: string): string => `teams-cards:${conversation}`;

/** The latest cards of a conversation, oldest first. */
export function loadPosted(store: Store, conversation: string): Promise<Posted[]> {
  return store.load<Posted>(logOf(conversation));
}

/** Replaces the list. A write lost to a race only leaves a card live, and the engine ignores old cards. */
export async function savePosted(store: Store, conversation: string, cards: Posted[]): Promise<void> {
  await store.erase(logOf(conversation));
  if (cards.length > 0) await store.append(logOf(conversation), 0, cards.slice(-KEPT));
}
