import type { Rule } from "../../domain/rule.ts";
import { sameRule, sameSubject, who } from "../../interview/conversation.ts";
import type { Enquiry, RuleName } from "../../interview/events.ts";
import { has, questionsIn, referringClause, storyIn } from "../../language/message.ts";
import { subjectOf } from "../../reading/subject.ts";
import type { Found } from "../../search/finder.ts";
import type { Draft, Services } from "./draft.ts";
import { hear } from "./hear.ts";
import { open, openNamed, remember } from "./open.ts";

const MOST = { choices: 5, examples: 3 };

/** Takes up a new question: finds its rule, offers a choice, quotes a passage, or declines. */
export async function enquire(draft: Draft, message: string): Promise<void> {
  const { services } = draft;
  const enquiry = { message, subject: subjectOf(message) };
  const found = await search(draft, enquiry);
  if (found.kind === "rule") return takeUp(draft, found.rule, enquiry);
  if (found.kind === "choices") return offer(draft, found.rules, enquiry, false);
  if (found.kind === "excerpt") return draft.record({ type: "quoted", excerpt: found.excerpt });
  if (!services.library.ready()) return draft.notice("notice.stillReading");
  const fitting = !questionsIn(message).length && storyIn(message).length ? await suggestions(draft, message) : [];
  if (fitting.length) return offer(draft, fitting, enquiry, true);
  draft.record({ type: "declined", examples: examples(services) });
}

/** "What can I get?": offers the rules that fit this story and any told before. */
export async function suggest(draft: Draft, message: string): Promise<void> {
  const enquiry = { message, subject: subjectOf(message) };
  remember(draft, enquiry);
  const story = draft.conversation.story.filter((said) => sameSubject(said, enquiry)).map(({ text }) => text);
  if (!story.length) return draft.notice("notice.needStory");
  const rules = await suggestions(draft, story.join("\n"));
  if (rules.length) offer(draft, rules, enquiry, true);
  else draft.notice(draft.services.library.ready() ? "notice.noSuggestion" : "notice.stillReading");
}

/** Opens the first of the rules picked by number, and queues the rest. */
export async function choose(draft: Draft, picked: string[]): Promise<void> {
  const { offer } = draft.conversation;
  const [first, ...rest] = offer?.rules.filter((_, at) => picked.includes(String(at + 1))) ?? [];
  if (!offer || !first) return draft.notice("notice.nudgeChoice");
  if (rest.length) draft.record({ type: "queued", rules: rest, enquiry: offer.enquiry });
  await openNamed(draft, first, offer.enquiry, offer.several);
}

/** Opens the next rule in the queue. */
export async function openNext(draft: Draft): Promise<void> {
  const { queue } = draft.conversation;
  const [first, ...rest] = queue?.rules ?? [];
  if (!queue || !first) return draft.notice("notice.noOther");
  draft.record({ type: "queued", rules: rest, enquiry: queue.enquiry });
  await openNamed(draft, first, queue.enquiry, true);
}

/** Titles of a few rules to try, from different documents where there are enough, and reviewed ones first. */
export function examples({ library, reviewedOnly }: Services): string[] {
  const rules = library.rules().filter((rule) => !rule.doubts.length && (rule.reviewed || !reviewedOnly));
  const best = rules.toSorted((a, b) => Number(b.reviewed) - Number(a.reviewed));
  const onePerDocument = new Map(best.toReversed().map((rule) => [rule.document, rule]));
  const ordered = [...best.filter((rule) => onePerDocument.get(rule.document) === rule), ...best];
  return [...new Set(ordered.map(({ title }) => title))].slice(0, MOST.examples);
}

/** The part of a rule that is kept in the log to offer it. */
export function nameOf({ id, title, document, documentTitle }: Rule): RuleName {
  return { id, title, document, documentTitle };
}

/** A question that names no scheme is about the rule in hand, unless the rest of its message finds another. */
async function search({ interview, services: { library } }: Draft, enquiry: Enquiry): Promise<Found> {
  const { message } = enquiry;
  const clause = referringClause(message, who(enquiry));
  if (!interview || !clause) return library.find(message);
  const found: Found = clause === message ? { kind: "none" } : await library.find(message);
  if (found.kind !== "none") return found;
  if (has("seeksInformation", clause)) return library.find(naming(clause, interview.rule.title));
  return { kind: "rule", rule: library.rules().find((rule) => sameRule(rule, interview.rule)) ?? interview.rule };
}

async function takeUp(draft: Draft, rule: Rule, enquiry: Enquiry): Promise<void> {
  const { interview, step } = draft;
  const same = interview && sameRule(interview.rule, rule) && interview.rule.version === rule.version;
  if (same && sameSubject(interview, enquiry) && step && step.kind !== "verdict") {
    const story = storyIn(enquiry.message).join("\n");
    if (story) await hear(draft, story);
    return;
  }
  remember(draft, enquiry);
  await open(draft, rule, enquiry);
}

function offer(draft: Draft, rules: Rule[], enquiry: Enquiry, several: boolean): void {
  remember(draft, enquiry);
  draft.record({ type: "offered", rules: rules.slice(0, MOST.choices).map(nameOf), enquiry, several });
}

async function suggestions({ services }: Draft, story: string): Promise<Rule[]> {
  return (await services.library.suggest(story)).filter(({ reviewed }) => reviewed || !services.reviewedOnly);
}

/** "How much is it?" with the title in place of "it", so that search knows what is meant. */
function naming(question: string, title: string): string {
  const pronoun = /\b(?:it|this|that)\b/i;
  return pronoun.test(question)
    ? question.replace(pronoun, () => title)
    : `${question.replace(/\?$/, "")} for ${title}?`;
}
