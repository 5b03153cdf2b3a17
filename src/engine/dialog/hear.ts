import type { Condition } from "../../domain/rule.ts";
import { conditionsOf, distinct } from "../../interview/answers.ts";
import type { Interview } from "../../interview/conversation.ts";
import type { Said } from "../../interview/events.ts";
import { stillOpen } from "../../interview/step.ts";
import { has, SHAPES } from "../../language/message.ts";
import { contentWords, plainWords } from "../../language/words.ts";
import { isNumeric } from "../../reading/figures.ts";
import { plainReply } from "../../reading/plain-reply.ts";
import type { Draft } from "./draft.ts";
import { type Fact, figureFacts, firstOfEach, modelFacts, premisesOf } from "./facts.ts";

/** The most words in a message that only gives a figure, such as "it's about 35". */
const BARE_FIGURE = 4;

/** Takes the facts in a person's own words, which may be in reply to a question. Says whether they bore on anything. */
export async function hear(draft: Draft, text: string, asked?: Condition): Promise<boolean> {
  const { interview } = draft;
  if (!interview) return false;
  const said = saidOf(interview, text, asked);
  const figures = figureFacts(draft, interview, said);
  const { facts: guesses, read } = await modelFacts(draft, interview, {
    conditions: distinct([...(asked ? [asked] : []), ...stillOpen(interview), ...mentioned(interview, text)]),
    premises: premisesOf(said),
    asked,
  });
  // A plain yes or no in the same message stands against a model's reading of the rest.
  const plain = draft.entry.events.flatMap((event) => (event.type === "answered" ? [event.id] : []));
  const facts = firstOfEach([...figures, ...guesses.filter(({ id }) => !plain.includes(id))]);
  draft.record({ type: "told", said });
  for (const fact of facts) take(draft, fact, false);
  if (read) draft.record({ ...read, settles: draft.moved ? read.settles : interview.settles });

  const unclear = figures.find(({ id, answer }) => !answer && id === asked?.id && !plain.includes(id));
  if (unclear?.working) draft.notice("notice.ambiguous", { working: unclear.working });
  return draft.moved || Boolean(unclear?.working);
}

/** Applies "sorry, I meant 35" or "I meant no" to the answer that it takes back. Says whether it was one. */
export function correct(draft: Draft, message: string): boolean {
  const { interview, step } = draft;
  const certain = has("correction", message);
  if (!interview || interview.reopened || !(certain || has("afterthought", message))) return false;
  const text = message.replace(SHAPES.correction.pattern, "").replace(SHAPES.afterthought.pattern, "");
  const answered = latestFirst(interview);
  const plain = plainReply(text);
  if (plain && !plain.rest && answered[0] && (certain || step?.kind === "verdict")) {
    draft.record({ type: "answered", id: answered[0].id, answer: { value: plain.value, basis: "asked" } });
    draft.notice("notice.corrected");
    return true;
  }
  // "Actually 35" answers the open question if that asks for a figure too, and a longer sentence is a reply to it.
  const mayReply =
    step?.kind === "ask" && (isNumeric(step.condition.question) || plainWords(text).length > BARE_FIGURE);
  if (mayReply && !certain) return false;
  for (const condition of answered.filter(({ question }) => isNumeric(question))) {
    const said = saidOf(interview, text, condition);
    const facts = figureFacts(draft, interview, said);
    if (!facts.some(({ id, answer }) => id === condition.id && answer?.basis === "asked")) continue;
    draft.record({ type: "told", said });
    for (const fact of facts) take(draft, fact, true);
    draft.notice("notice.corrected");
    return true;
  }
  return false;
}

/** Records a fact. One that goes against the person's own answer changes nothing, and has that question asked again. */
function take(draft: Draft, { id, answer }: Fact, correcting: boolean): void {
  const { interview } = draft;
  if (!interview || !answer) return;
  const earlier = interview.answers[id];
  const replaces =
    answer.basis === "asked" && (correcting || earlier?.value === "unsure" || earlier?.value === answer.value);
  if (earlier?.basis !== "asked" || interview.reopened?.id === id || replaces) {
    draft.record({ type: "answered", id, answer });
  } else if (earlier.value !== answer.value && !interview.reopened) {
    if (answer.working) draft.notice("notice.working", { working: answer.working });
    draft.record({ type: "reopened", id, conflict: true });
  }
}

/** The answered conditions that a text shares a word with, and so might contradict. */
export function mentioned({ rule, answers }: Interview, text: string): Condition[] {
  const words = contentWords(text);
  return conditionsOf(rule).filter(
    ({ id, question }) => answers[id] && contentWords(question).some((word) => words.includes(word)),
  );
}

/** The answered conditions, starting with the one that the person answered last. */
function latestFirst({ rule, answers, history }: Interview): Condition[] {
  const givenAt = ({ id }: Condition): number =>
    answers[id]?.basis === "asked" ? history.findLastIndex(({ progress }) => progress.answers[id] !== answers[id]) : -1;
  const answered = conditionsOf(rule).filter(({ id }) => answers[id]);
  return answered.sort((a, b) => givenAt(b) - givenAt(a));
}

function saidOf({ subject }: Interview, text: string, asked?: Condition): Said {
  return { text, subject, ...(asked && { asked: { id: asked.id, question: asked.question } }) };
}
