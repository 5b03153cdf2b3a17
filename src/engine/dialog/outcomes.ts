import type { Conversation } from "../../interview/conversation.ts";
import type { RuleName } from "../../interview/events.ts";
import type { Draft } from "./draft.ts";
import { nameOf } from "./enquire.ts";
import type { Intent } from "./intent.ts";

/** An interview, by the id of the message that opened it, and its rule. */
type About = { interview: string; rule: RuleName };

type Detail =
  | ({ kind: "asked"; condition: string; question: string } & About)
  | ({ kind: "verdict"; verdict: "yes" | "no" | "depends"; doubts: string[] } & About)
  | { kind: "declined"; question: string }
  | ({ kind: "feedback"; helpful?: boolean; reason?: string; comment?: string } & Partial<About>)
  | { kind: "forgotten" };

/**
 * A record for the operator's report. Only a declined `question` and a feedback `comment` are a person's own words:
 * keep them out of logs, and erase them when their conversation is `forgotten`.
 */
export type Outcome = Detail & { conversation: string; at: string };

/** What came of a stored message. */
export function outcomesOf(conversation: string, draft: Draft, before: Conversation, intent: Intent): Outcome[] {
  const { interview, step, entry } = draft;
  const about = interview && { interview: interview.id, rule: nameOf(interview.rule) };
  const text = intent.text ?? (intent.reason || undefined);
  const details = entry.events.flatMap((event): Detail[] => {
    if (event.type === "declined") return [{ kind: "declined", question: draft.input.text ?? text ?? "" }];
    if (event.type !== "rated") return [];
    return [{ kind: "feedback", helpful: event.helpful, reason: event.reason, comment: text, ...about }];
  });
  if (about && draft.moved && step?.kind === "ask") {
    details.push({ kind: "asked", condition: step.condition.id, question: step.condition.question, ...about });
  }
  if (about && step?.kind === "verdict" && isNew(before, draft)) {
    details.push({ kind: "verdict", verdict: step.verdict, doubts: interview.rule.doubts, ...about });
  }
  return details.map((detail) => ({ ...detail, conversation, at: entry.at }));
}

/** Coming back to a verdict, with the answers as they were, does not count it again. */
function isNew(before: Conversation, { interview }: Draft): boolean {
  return before.interviews.find(({ id }) => id === interview?.id)?.answers !== interview?.answers;
}
