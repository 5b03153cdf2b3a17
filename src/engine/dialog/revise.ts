import type { Condition } from "../../domain/rule.ts";
import { conditionsOf, firm, yesOrNo } from "../../interview/answers.ts";
import type { Interview } from "../../interview/conversation.ts";
import type { Answer } from "../../interview/events.ts";
import { smallestChange } from "../../interview/remedy.ts";
import { interrupted } from "../../interview/verdict.ts";
import { contentWords } from "../../language/words.ts";
import { isNumeric } from "../../reading/figures.ts";
import type { Draft } from "./draft.ts";
import { type Fact, figureFacts, firstOfEach, modelFacts, premisesOf } from "./facts.ts";
import { mentioned } from "./hear.ts";

/** A what-if is put in the past tense, and the past settles nothing about the present, so it is read as if it were now. */
const PRESENT: [RegExp, string][] = [
  [/\bi (?:was|were)\b/gi, "I am"],
  [/\bwas\b/gi, "is"],
  [/\bwere\b/gi, "are"],
  [/\bhad\b/gi, "have"],
  [/\bdid(?=n'?t\b| not\b)/gi, "do"],
  [/\b(live|work|own|rent|earn|receive)e?d\b/gi, "$1"],
];

/** Undoes the last message that gave answers, or leaves a choice of rules. */
export function back(draft: Draft): void {
  const { interview } = draft;
  if (draft.conversation.offer) dismiss(draft);
  else if (interview?.history.length || interview?.reopened) draft.record({ type: "wentBack" });
  else draft.notice("notice.noBack");
}

/** Puts away a choice of rules. */
export function dismiss(draft: Draft): void {
  draft.record({ type: "dismissed" });
  draft.notice("notice.dismissed");
}

/** Asks one answered condition again: the one picked, numbered or named, or else lists them. */
export function change(draft: Draft, interview: Interview, picked: string[] = [], text = ""): void {
  const answered = conditionsOf(interview.rule).filter(({ id }) => interview.answers[id]);
  const named = mentioned(interview, text.replace(/\banswer\b/i, ""));
  const chosen =
    answered.find(({ id }) => id === picked[0]) ??
    answered[Number(text) - 1] ??
    (named.length === 1 ? named[0] : undefined);
  if (chosen && draft.conversation.offer) draft.record({ type: "dismissed" });
  if (chosen) draft.record({ type: "reopened", id: chosen.id, conflict: false });
  else if (answered.length) draft.record({ type: "listed", menu: "answers" });
  else draft.notice("notice.noAnswers");
}

/** Returns to an earlier interview: the one whose title is named, or else the last that was left unfinished. */
export function resume(draft: Draft, text = ""): void {
  const { conversation } = draft;
  const words = contentWords(text);
  const shared = ({ rule }: Interview): number =>
    contentWords(rule.title).filter((word) => words.includes(word)).length;
  const named = conversation.interviews
    .filter(shared)
    .sort((a, b) => shared(a) - shared(b))
    .at(-1);
  const chosen = named ?? (conversation.offer && draft.interview) ?? interrupted(conversation);
  if (chosen) draft.record({ type: "resumed", interview: chosen.id });
  else draft.notice("notice.noOther");
}

/** Shows what some other facts would lead to, or with no words the smallest change, and records no answer. */
export async function whatIf(draft: Draft, interview: Interview, text?: string): Promise<void> {
  const facts =
    text && !/^(?:that|it) changed$/i.test(text) ? await supposedIn(draft, interview, text) : remedy(interview);
  const answers: Record<string, Answer> = {};
  for (const { id, answer } of facts) if (answer) answers[id] = { ...answer, basis: "asked" };
  if (Object.keys(answers).length) draft.record({ type: "supposed", answers });
  else draft.notice("notice.noWhatIf");
}

function remedy({ rule, answers }: Interview): Fact[] {
  const known = firm(answers);
  const flips = smallestChange(rule.logic, known).filter(({ condition }) => known(condition) !== undefined);
  return flips.map(({ condition, value }) => ({ id: condition.id, answer: { value: yesOrNo(value), basis: "asked" } }));
}

async function supposedIn(draft: Draft, interview: Interview, text: string): Promise<Fact[]> {
  const present = PRESENT.reduce((words, [past, now]) => words.replace(past, now), text);
  const said = { text: present, subject: interview.subject };
  const conditions = conditionsOf(interview.rule);
  const inReplyTo = (asked: Condition): Fact[] => figureFacts(draft, interview, { ...said, asked });
  const numeric = conditions.filter(({ question }) => isNumeric(question));
  const stated = figureFacts(draft, interview, said);
  const figures = stated.length || numeric.length !== 1 ? stated : numeric.flatMap(inReplyTo);
  const { facts } = await modelFacts(draft, interview, { conditions, premises: premisesOf(said) });
  return firstOfEach([...figures, ...facts]);
}
