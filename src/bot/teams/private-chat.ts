import type { ConversationParameters, TurnContext } from "botbuilder";
import { tenantOf } from "../incoming.ts";

/** Runs `speak` in the personal chat with the sender of a group message. Fails if Teams will not open that chat. */
export async function inPrivateChat(group: TurnContext, speak: (chat: TurnContext) => Promise<void>): Promise<void> {
  const { adapter, activity } = group;
  const appId: string = group.turnState.get(adapter.BotIdentityKey)?.getClaimValue("aud") ?? "";
  const audience: string = group.turnState.get(adapter.OAuthScopeKey);
  const tenantId = tenantOf(activity);
  // The type demands a first message, which the protocol does not.
  const parameters = {
    isGroup: false,
    bot: activity.recipient,
    members: [activity.from],
    tenantId,
    channelData: { tenant: { id: tenantId } },
  } as ConversationParameters;
  let spoken: Promise<void> | undefined;
  // The adapter hands a failure in its callback to onTurnError, so the outcome is carried out past it.
  await adapter.createConversationAsync(
    appId,
    activity.channelId,
    activity.serviceUrl,
    audience,
    parameters,
    async (chat) => {
      // botbuilder gives this activity the conversation's id, and would post a reply to a message of that id.
      Object.assign(chat.activity, { id: undefined, from: activity.from });
      spoken = speak(chat);
      await spoken.catch(() => undefined);
    },
  );
  await spoken;
}
