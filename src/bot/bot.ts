import { type Activity, ActivityHandler, ActivityTypes, type InvokeResponse, type TurnContext } from "botbuilder";
import type { Citation, Reply } from "../domain/reply.ts";
import type { Engine } from "../engine/engine.ts";
import type { Store } from "../storage/store.ts";
import { citations, type Drawing } from "./cards.ts";
import { type FailureLog, logFailure } from "./failure.ts";
import { conversationKey, expectsReplies, isGroup, isTeams, readInput } from "./incoming.ts";
import { replyMessages, textMessage } from "./messages.ts";
import { deliver } from "./teams/deliver.ts";
import { labelled, MOST_CITATIONS, readThumb } from "./teams/labels.ts";
import { inPrivateChat } from "./teams/private-chat.ts";
import { traceActivities } from "./trace.ts";
import { type ChannelWording, loadChannelWording } from "./wording.ts";

/** Makes the addresses of source and result pages. */
export type Links = {
  source(citation: Citation): Promise<string>;
  result(conversation: string, inputId: string): Promise<string>;
};

/** What the bot is made from. Without `links`, citations are named but not linked. */
export type BotOptions = { engine: Engine; store: Store; log: FailureLog; links?: Links; wording?: ChannelWording };

/** Set in `turnState` by a turn that erased its conversation, so that a channel can erase its own copy. */
export const FORGOTTEN = Symbol("forgotten");

/** Set in `turnState` when the message was forgotten before, so that a channel does not keep it anew. */
export const DISCARDED = Symbol("discarded");

/** The dialog manager: hands each message to the engine and draws the reply. Call `run(context)` on each turn. */
export class ProvisoBot extends ActivityHandler {
  readonly #options: BotOptions;
  readonly #wording: ChannelWording;

  constructor(options: BotOptions) {
    super();
    this.#options = options;
    this.#wording = options.wording ?? loadChannelWording();
    this.onMembersAdded(async (context, next) => {
      await this.#greet(context);
      await next();
    });
    this.onMessage(async (context, next) => {
      if (isGroup(context.activity)) await this.#answerPrivately(context);
      else await this.#answer(context, context.activity).catch((error) => this.#apologise(context, error));
      await next();
    });
  }

  /** Records the thumbs of Teams, which thanks the person itself. */
  protected override async onInvokeActivity(context: TurnContext): Promise<InvokeResponse> {
    const press = readThumb(context.activity);
    if (!press) return super.onInvokeActivity(context);
    const { id, at } = readInput(context.activity);
    await this.#options.engine.turn(conversationKey(context.activity), { id, at, press });
    return { status: 200 };
  }

  async #greet(context: TurnContext): Promise<void> {
    const { activity } = context;
    // Teams announces the bot's arrival in a personal chat. Other channels announce the person's.
    const arrived = isTeams(activity) || activity.membersAdded?.some(({ id }) => id !== activity.recipient?.id);
    if (!arrived || isGroup(activity)) return;
    await context.sendActivities(await this.#draw(this.#options.engine.greeting(), activity));
  }

  async #answer(chat: TurnContext, message: Activity): Promise<void> {
    const { engine, store, log, links } = this.#options;
    const [conversation, input] = [conversationKey(message), readInput(message)];
    const posting = isTeams(message) && !expectsReplies(message);
    if (posting) await chat.sendActivity({ type: ActivityTypes.Typing }).catch(() => undefined);

    const traces: Partial<Activity>[] = [];
    const reply = await engine.turn(conversation, input, (trace) => traces.push(...traceActivities(message, trace)));
    if (reply.forgotten) chat.turnState.set(FORGOTTEN, true);
    if (reply.discarded) chat.turnState.set(DISCARDED, true);
    const result = reply.keepable ? await links?.result(conversation, input.id) : undefined;
    const messages = await this.#draw(reply, message, result);

    const pressedOn = input.press ? message.replyToId : undefined;
    if (posting) await deliver(chat, { conversation, inputId: input.id, pressedOn, reply, messages }, store, log);
    else await chat.sendActivities([...traces, ...messages]);
  }

  async #answerPrivately(group: TurnContext): Promise<void> {
    let note = this.#wording.movedToPrivate;
    try {
      await inPrivateChat(group, (chat) => this.#answer(chat, group.activity));
    } catch (error) {
      logFailure(this.#options.log, "no private reply", error);
      note = this.#wording.openPrivate;
    }
    await group.sendActivity(textMessage(note));
  }

  async #apologise(chat: TurnContext, error: unknown): Promise<void> {
    logFailure(this.#options.log, "turn failed", error);
    await chat.sendActivity({ ...textMessage(this.#wording.turnFailed), value: { status: "informing" } });
  }

  async #draw(reply: Reply, incoming: Activity, result?: string): Promise<Partial<Activity>[]> {
    const { links } = this.#options;
    const cited = citations(reply.parts);
    const drawing: Drawing = { wording: this.#wording, sources: new Map(), result };
    if (links) for (const citation of cited) drawing.sources.set(citation, await links.source(citation));
    if (!isTeams(incoming)) return replyMessages(reply, incoming, drawing);
    const forTeams = { ...drawing, numbered: cited.slice(0, MOST_CITATIONS), shortRows: true };
    return replyMessages(reply, incoming, forTeams).map((message) => labelled(message, forTeams));
  }
}
