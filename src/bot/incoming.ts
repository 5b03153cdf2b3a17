import { createHash, randomUUID } from "node:crypto";
import { type Activity, DeliveryModes } from "botbuilder";
import type { Input } from "../domain/reply.ts";
import { readPress } from "./buttons.ts";

/** Whether an activity is from Microsoft Teams. */
export function isTeams(activity: Activity): boolean {
  return activity.channelId === "msteams";
}

/** Whether the caller is a program that takes the replies from the HTTP response. */
export function expectsReplies(activity: Activity): boolean {
  return activity.deliveryMode === DeliveryModes.ExpectReplies;
}

/** Whether other people can see what is posted in this conversation. */
export function isGroup({ conversation }: Activity): boolean {
  return conversation.isGroup === true || ["channel", "groupChat"].includes(conversation.conversationType);
}

/** The Microsoft 365 tenant that a Teams activity is from. */
export function tenantOf(activity: Activity): string | undefined {
  return activity.channelData?.tenant?.id ?? activity.conversation.tenantId;
}

/**
 * The key of the sender's own conversation, which shows none of the ids that it is made from.
 * In Teams a person has one conversation, wherever they address the bot.
 */
export function conversationKey(activity: Activity): string {
  const place = isTeams(activity) ? tenantOf(activity) : activity.conversation.id;
  return createHash("sha256")
    .update(JSON.stringify([activity.channelId, place, activity.from.id]))
    .digest("base64url");
}

/** A message as the engine's input. */
export function readInput(activity: Activity): Input {
  const press = readPress(activity.value);
  const text = isTeams(activity) ? withoutMentions(activity) : (activity.text ?? "");
  return {
    id: activity.id ?? randomUUID(),
    at: new Date().toISOString(),
    locale: activity.locale,
    ...(press ? { press } : { text }),
  };
}

const ENTITIES: Record<string, string> = { nbsp: " ", lt: "<", gt: ">", quot: '"', amp: "&" };

/** Drops the bot's own mention, and leaves other people's as their names. */
function withoutMentions({ text = "", entities = [], recipient }: Activity): string {
  return entities
    .filter((entity) => entity.type === "mention" && entity.mentioned?.id === recipient?.id)
    .reduce((rest, mention) => rest.replace(mention.text, ""), text)
    .replace(/<\/?at(?: [^<>]*)?>/g, "")
    .replace(/&(nbsp|lt|gt|quot|amp);/g, (_whole, name: string) => ENTITIES[name] ?? "")
    .trim();
}
