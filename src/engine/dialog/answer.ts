import type { AnswerValue } from "../../domain/reply.ts";
import type { Condition } from "../../domain/rule.ts";
import { conditionsOf, distinct } from "../../interview/answers.ts";
import type { Interview } from "../../interview/conversation.ts";
import { stillToAsk } from "../../interview/step.ts";
import { has } from "../../language/message.ts";
import { turnPremise } from "../../reading/layout.ts";
import type { Draft } from "./draft.ts";
import { type Fact, modelFacts } from "./facts.ts";

/** How many of the next questions BiAE reads a plain answer against. */
const LOOK_AHEAD = 3;

const PREMISE: Record<AnswerValue, string> = { yes: "Yes", no: "No", unsure: "I don't know" };

/** Records a yes, no or not-sure to whatever is being asked, and gives the conditions that it answered. */
export function recordPlain(draft: Draft, value: AnswerValue): Condition[] {
  const { step } = draft;
  if (step?.kind === "ask") {
    draft.record({ type: "answered", id: step.condition.id, answer: { value, basis: "asked" } });
    return [step.condition];
  }
  if (step?.kind !== "confirm") draft.notice(draft.conversation.offer ? "notice.nudgeChoice" : "notice.noInterview");
  else if (value !== "yes") draft.record({ type: "rejected" });
  else {
    draft.record({ type: "confirmed", ids: step.conditions.map(({ id }) => id) });
    return step.conditions;
  }
  return [];
}

/** Answers the open question, or the guesses being confirmed. */
export async function answer(draft: Draft, value: AnswerValue): Promise<void> {
  await readImplications(draft, recordPlain(draft, value));
}

/** Answers a card of several conditions: yes to those picked, and `others` to the rest. */
export async function tick(draft: Draft, picked: string[], others: AnswerValue): Promise<void> {
  const { step } = draft;
  if (step?.kind !== "ask") return draft.notice("notice.noInterview");
  const { conditions, exclusive } = step.group ?? { conditions: [step.condition], exclusive: false };
  const offered = picked.every((id) => conditions.some((condition) => condition.id === id));
  if (!offered || (exclusive && new Set(picked).size > 1)) return draft.notice("notice.nudgeChoice");
  for (const { id } of conditions) {
    draft.record({ type: "answered", id, answer: { value: picked.includes(id) ? "yes" : others, basis: "asked" } });
  }
  const ticked = conditions.filter(({ id }) => picked.includes(id));
  await readImplications(draft, ticked.length ? ticked : [step.condition]);
}

/** Has BiAE read new answers for what they imply about the next few conditions. */
async function readImplications(draft: Draft, answered: Condition[]): Promise<void> {
  const { interview } = draft;
  if (!interview || !answered.length) return;
  const given = ({ id }: Condition): AnswerValue => interview.answers[id]?.value ?? "unsure";
  const next = stillToAsk(interview).slice(0, LOOK_AHEAD);
  const { facts, read } = await modelFacts(draft, interview, {
    conditions: distinct([...answered, ...next]),
    premises: answered.map((condition) => ({
      text: turnPremise(condition.question, PREMISE[given(condition)]),
      figure: has("figure", condition.question),
    })),
  });
  if (read) draft.record(read);
  if (answered.every((condition) => given(condition) === "unsure")) return;
  for (const { id, answer } of [...excludedBy(interview, answered), ...facts]) {
    if (answer && !draft.interview?.answers[id] && !interview.rejected.includes(id))
      draft.record({ type: "answered", id, answer });
  }
}

/** A yes to one row of a table is a no to the others. It is still a guess, as a typed yes answers only what was asked. */
function excludedBy({ rule, answers }: Interview, answered: Condition[]): Fact[] {
  const groups = answered.flatMap(({ id, group }) => (group && answers[id]?.value === "yes" ? [group] : []));
  const others = conditionsOf(rule).filter(({ group }) => group && groups.includes(group));
  return others.map(({ id }) => ({ id, answer: { value: "no", basis: "inferred" } }));
}
