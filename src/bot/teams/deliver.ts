import { type Activity, MessageFactory, type TurnContext } from "botbuilder";
import type { Reply } from "../../domain/reply.ts";
import type { Store } from "../../storage/store.ts";
import { drawAnswered } from "../cards.ts";
import { type FailureLog, logFailure } from "../failure.ts";
import { plainText } from "../text.ts";
import { type Note, Posted } from "./posted.ts";
import { withRetry } from "./retry.ts";

/** A turn's reply, ready to post. `pressedOn` is the id of the card whose button was pressed. */
export type Delivery = {
  conversation: string;
  inputId: string;
  pressedOn?: string;
  reply: Reply;
  messages: Partial<Activity>[];
};

/** Posts a reply in Teams, once however often its message is delivered, and closes the card that it answers. */
export async function deliver(chat: TurnContext, delivery: Delivery, store: Store, log: FailureLog): Promise<void> {
  const { conversation, inputId, pressedOn, reply, messages } = delivery;
  if (reply.discarded) return;
  const posted = new Posted(store, conversation);
  if (reply.forgotten) {
    await posted.erase();
    await post(chat, messages);
    return;
  }
  const open = await posted.claim(inputId);
  if (!open) return;
  const settle = (note: Omit<Note, "inputId" | "at">): Promise<void> =>
    posted.settle({ inputId, ...note }).catch((error) => logFailure(log, "card not remembered", error));

  const activityId = await post(chat, messages).catch(async (error) => {
    await settle({ state: "failed" });
    throw error;
  });
  const asked = reply.answered ? open.findLast((card) => !pressedOn || card.activityId === pressedOn) : undefined;
  await settle({ state: "posted", activityId, question: questionIn(reply), closed: asked?.activityId });

  if (reply.answered && asked?.question) {
    const closed = { ...MessageFactory.attachment(drawAnswered(asked.question, reply.answered)), id: asked.activityId };
    await withRetry(() => chat.updateActivity(closed)).catch((error) => logFailure(log, "card not updated", error));
  }
}

/** Posts messages in order, and gives the id of the last. */
async function post(chat: TurnContext, messages: Partial<Activity>[]): Promise<string | undefined> {
  let id: string | undefined;
  for (const message of messages) id = (await withRetry(() => chat.sendActivity(message)))?.id;
  return id;
}

function questionIn({ turn, parts }: Reply): string | undefined {
  if (!["asking", "confirming", "choosing"].includes(turn.status)) return undefined;
  return plainText({ parts: parts.filter(({ kind }) => kind !== "note" && kind !== "options"), buttons: [] });
}
