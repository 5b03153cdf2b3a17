import { createHash } from "node:crypto";
import { openRolling, type Rolling } from "../storage/rolling.ts";
import type { Store } from "../storage/store.ts";

/** What one "forget me" leaves: its time, and a digest of the id of each message that it erased. */
type Marker = { at: string; digests: string[] };

const ROLLING: Rolling<Marker> = {
  longest: 8,
  timeOf: ({ at }) => at,
  emptied: ({ at }) => ({ at, digests: [] }),
};

const keyOf = (conversation: string): string => `forgotten:${conversation}`;

function digestOf(conversation: string, id: string): string {
  return createHash("sha256").update(`${conversation}:${id}`).digest("base64url").slice(0, 16);
}

/** A test of whether a message's id is one that this conversation has forgotten. */
export async function forgottenIds(store: Store, conversation: string): Promise<(id: string) => boolean> {
  const markers = await store.load<Marker>(keyOf(conversation));
  const digests = new Set(markers.flatMap((marker) => marker.digests));
  return (id) => digests.has(digestOf(conversation, id));
}

/** Erases a conversation. Its messages are marked first, so that at no moment does a redelivered one look new. */
export async function forget(store: Store, conversation: string, ids: string[], at: string): Promise<void> {
  const marker = { at, digests: ids.map((id) => digestOf(conversation, id)) };
  for (;;) {
    const { add } = await openRolling(store, keyOf(conversation), ROLLING, Date.parse(at));
    if (await add([marker])) return store.erase(conversation);
  }
}
