import { randomUUID } from "node:crypto";
import { type Activity, BotAdapter, type ResourceResponse, TurnContext } from "botbuilder";
import { DISCARDED, FORGOTTEN, type ProvisoBot } from "../../bot/bot.ts";
import type { Entry } from "./transcripts.ts";

/** The same in every conversation, and never the client's to choose. */
export const PERSON = { id: "person", role: "user" };
const BOT = { id: "proviso", role: "bot" };

/** Keeps what the bot sends. */
class Collector extends BotAdapter {
  readonly sent: Entry[] = [];

  async sendActivities(_context: TurnContext, activities: Partial<Activity>[]): Promise<ResourceResponse[]> {
    const entries = activities.map(stamped);
    this.sent.push(...entries);
    return entries.map(({ id }) => ({ id }));
  }

  async updateActivity(): Promise<void> {}
  async deleteActivity(): Promise<void> {}
  async continueConversation(): Promise<void> {}
}

function stamped(activity: Partial<Activity>): Entry {
  return { ...activity, id: activity.id ?? randomUUID(), timestamp: new Date() };
}

/** Runs the bot on one activity from the web chat, in this process. */
export async function runTurn(
  bot: ProvisoBot,
  conversation: string,
  fields: object,
): Promise<{ received: Entry; replies: Entry[]; forgotten: boolean; discarded: boolean }> {
  const address = { channelId: "webchat", conversation: { id: conversation }, from: PERSON, recipient: BOT };
  const received = stamped({ ...fields, ...address } as Partial<Activity>);
  const collector = new Collector();
  const context = new TurnContext(collector, received);
  await bot.run(context);
  const [forgotten, discarded] = [context.turnState.has(FORGOTTEN), context.turnState.has(DISCARDED)];
  return { received, replies: collector.sent, forgotten, discarded };
}
