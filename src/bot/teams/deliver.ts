import { type Activity, MessageFactory, type TurnContext } from "botbuilder";
import type { Reply } from "../../domain/reply.ts";
import type { Store } from "../../storage/store.ts";
import { drawAnswered } from "../cards.ts";
import { type FailureLog, logFailure } from "../failure.ts";
import { plainText } from "../text.ts";
import { loadPosted, savePosted } from "./posted.ts";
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
  const { conversation, inputId, pressedOn, reply } = delivery;
  const posted = await loadPosted(store, conversation);
  if (posted.some((card) => card.inputId === inputId)) return;

  let activityId: string | undefined;
  for (const message of delivery.messages) activityId = (await withRetry(() => chat.sendActivity(message)))?.id;

  const asked = posted.findLast((card) => (pressedOn ? card.activityId === pressedOn : card.question));
  if (reply.answered && asked?.question && asked.activityId) {
    const closed = { ...MessageFactory.attachment(drawAnswered(asked.question, reply.answered)), id: asked.activityId };
    await withRetry(() => chat.updateActivity(closed)).catch((error) => logFailure(log, "card not updated", error));
    asked.question = undefined;
  }
  const cards = reply.forgotten ? [] : [...posted, { inputId, activityId, question: questionIn(reply) }];
  await savePosted(store, conversation, cards).catch((error) => logFailure(log, "card not remembered", error));
}

function questionIn({ turn, parts }: Reply): string | undefined {
  if (!["asking", "confirming", "choosing"].includes(turn.status)) return undefined;
  return plainText({ parts: parts.filter(({ kind }) => kind !== "note" && kind !== "options"), buttons: [] });
}
