import { REASONS } from "../../interview/asides.ts";
import type { Interview } from "../../interview/conversation.ts";
import { answer, tick } from "./answer.ts";
import type { Draft } from "./draft.ts";
import { choose, enquire, examples, openNext, suggest } from "./enquire.ts";
import { meaning, why } from "./explain.ts";
import { type Details, type Intent, MESSAGE_LIMIT } from "./intent.ts";
import { openNamed } from "./open.ts";
import { back, change, dismiss, resume, whatIf } from "./revise.ts";
import { takeText } from "./say.ts";

type Handler = (draft: Draft, details: Details) => void | Promise<void>;

/** What each intent does. "Forget me" is not here, since it erases the log instead of adding to it. */
const HANDLERS: Record<Exclude<Intent["do"], "forget">, Handler> = {
  say: (draft, { text = "" }) => takeText(draft, text),
  answer: (draft, { value }) => (value ? answer(draft, value) : draft.notice("notice.stale")),
  tick: (draft, { picked }) => (picked?.length ? tick(draft, picked, "no") : draft.notice("notice.nudgeChoice")),
  none: (draft) => (draft.conversation.offer ? dismiss(draft) : tick(draft, [], "no")),
  unsureOfAll: (draft) => tick(draft, [], "unsure"),
  choose: (draft, { picked = [] }) => choose(draft, picked),
  suggest: (draft, { text = "" }) => suggest(draft, text),
  next: openNext,
  open: inInterview((draft, { subject }, { rule = "", document = "" }) =>
    openNamed(draft, { id: rule, document }, { message: "", subject }),
  ),
  resume: (draft, { text }) => resume(draft, text),
  back,
  change: inInterview((draft, interview, { picked, text }) => change(draft, interview, picked, text)),
  whatIf: inInterview((draft, interview, { text }) => whatIf(draft, interview, text), true),
  why: inInterview(why),
  meaning: inInterview((draft, interview, { text }) => meaning(draft, interview, text), true),
  left: inInterview((draft) => draft.record({ type: "counted" })),
  keep: inInterview((draft) => draft.record({ type: "kept" })),
  repeat: (draft) => (draft.interview || draft.conversation.offer ? undefined : greet(draft, false)),
  restart: (draft) => draft.record({ type: "restarted" }),
  hello: (draft) => greet(draft, false),
  help: (draft) => greet(draft, true),
  thanks: (draft) => draft.notice("notice.thanks"),
  person: (draft) => draft.record({ type: "referred", contact: draft.services.contact }),
  feedback: (draft, { text, helpful }) =>
    draft.record(text || helpful !== undefined ? { type: "rated", helpful } : { type: "listed", menu: "feedback" }),
  helpful: (draft) => rate(draft, true),
  unhelpful: (draft, { picked }) => {
    const reason = REASONS.find((name) => name === picked?.[0]);
    return reason ? rate(draft, false, reason) : draft.record({ type: "listed", menu: "reasons" });
  },
  foreign: (draft) => draft.record({ type: "referred", contact: draft.services.contact, english: true }),
  stale: (draft) => draft.notice("notice.stale"),
  badPick: (draft) => draft.notice("notice.unchanged"),
  tooLong: (draft) => draft.notice("notice.tooLong", { limit: MESSAGE_LIMIT }),
};

/** Records the events that an intent leads to. */
export async function act(draft: Draft, intent: Intent): Promise<void> {
  if (intent.do !== "forget") await HANDLERS[intent.do](draft, intent);
}

/** A handler that needs an interview. Without one, words that are `searchable` are taken as a new question. */
function inInterview(
  handle: (draft: Draft, interview: Interview, details: Details) => void | Promise<void>,
  searchable = false,
): Handler {
  return (draft, details) => {
    if (draft.interview) return handle(draft, draft.interview, details);
    return searchable && details.text
      ? enquire(draft, draft.input.text ?? details.text)
      : draft.notice("notice.noInterview");
  };
}

function greet(draft: Draft, help: boolean): void {
  draft.record({ type: "greeted", examples: examples(draft.services), help });
}

function rate(draft: Draft, helpful: boolean, reason?: string): void {
  const { rated, revision } = draft.conversation;
  if (rated === revision) draft.notice("notice.alreadyRated");
  else draft.record({ type: "rated", helpful, reason });
}
