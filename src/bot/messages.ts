import { type Activity, ActivityTypes } from "botbuilder";
import type { Reply } from "../domain/reply.ts";
import { type Drawing, drawCards } from "./cards.ts";
import { expectsReplies } from "./incoming.ts";
import { clip, plainText } from "./text.ts";

const CARD_CHANNELS = new Set(["msteams", "webchat", "directline", "emulator", "test"]);

/** A message that no channel reads as Markdown. */
export function textMessage(text: string): Partial<Activity> {
  return { type: ActivityTypes.Message, text, textFormat: "plain" };
}

/**
 * The messages that carry a reply to the sender of `incoming`. Clients show a message's text as well as its card,
 * so a person gets one or the other, and only a program gets both.
 */
export function replyMessages(reply: Reply, incoming: Activity, drawing: Drawing): Partial<Activity>[] {
  const text = plainText(reply);
  const cards = CARD_CHANNELS.has(incoming.channelId) ? drawCards(reply, drawing) : [];
  const messages = cards.map((card): Partial<Activity> => ({ type: ActivityTypes.Message, attachments: [card] }));
  const last = messages.pop();
  const words = !last || expectsReplies(incoming) ? textMessage(text) : { summary: clip(text, 2000) };
  return [...messages, { ...last, ...words, value: reply.turn }];
}
