import type { Rule } from "../../domain/rule.ts";
import { conditionsOf } from "../../interview/answers.ts";
import { type Interview, sameRule, sameSubject } from "../../interview/conversation.ts";
import type { Enquiry, RuleName } from "../../interview/events.ts";
import { stillOpen } from "../../interview/step.ts";
import { questionsIn, storyIn } from "../../language/message.ts";
import { wordAbout } from "../../reading/subject.ts";
import { asAsked } from "../../rules/direction.ts";
import type { Draft } from "./draft.ts";
import { asGuess, type Fact, figureFacts, firstOfEach, modelFacts, premisesOf } from "./facts.ts";

/** How many of a person's earlier messages are read again for a new rule. Their answers all carry over. */
const CARRIED_MESSAGES = 12;

/** Keeps the facts in an opening message, for this rule and any later one about the same subject. */
export function remember(draft: Draft, { message, subject }: Enquiry): void {
  const text = storyIn(message).join("\n");
  const known = draft.conversation.story.some((said) => said.text === text && sameSubject(said, { subject }));
  if (text && !known) draft.record({ type: "told", said: { text, subject } });
}

/** Opens an interview on a rule that was offered earlier, if the documents still have it. */
export async function openNamed(
  draft: Draft,
  name: Pick<RuleName, "id" | "document">,
  enquiry: Enquiry,
  together = false,
): Promise<void> {
  const rule = draft.services.library.rules().find((candidate) => sameRule(candidate, name));
  if (rule) return open(draft, rule, enquiry, together);
  draft.record({ type: "dismissed" });
  draft.notice("notice.gone");
}

/**
 * Opens an interview with all that is known of its subject. Earlier answers carry over as guesses, unless the person
 * asked for these rules to be checked `together`.
 */
export async function open(draft: Draft, found: Rule, { message, subject }: Enquiry, together = false): Promise<void> {
  if (draft.services.reviewedOnly && !found.reviewed) {
    const { document, documentTitle, version, section, passage } = found;
    if (draft.conversation.offer) draft.record({ type: "dismissed" });
    return draft.record({
      type: "quoted",
      excerpt: { document, documentTitle, version, section, quotes: passage },
      unreviewed: true,
    });
  }
  const question = questionsIn(message).join(" ") || message || found.title;
  const rule = asAsked(found, question);
  const texts =
    subject.kind === "self" ? [] : [rule.outcome.yes, rule.outcome.no, ...conditionsOf(rule).map((c) => c.question)];
  const worded = Object.fromEntries(texts.map((text) => [text, wordAbout(text, subject)]));
  const earlier = draft.conversation.interviews.filter((other) => sameSubject(other, { subject }));
  draft.record({ type: "opened", rule, question, subject, worded });
  const interview = draft.interview as Interview;

  const story = draft.conversation.story.filter((said) => sameSubject(said, { subject })).slice(-CARRIED_MESSAGES);
  const figures = (from: typeof story): Fact[] =>
    from.toReversed().flatMap((said) => figureFacts(draft, interview, said).map(asGuess));
  const justSaid = draft.entry.events.flatMap((event) => (event.type === "told" ? [event.said] : []));
  const answers = carriedAnswers(rule, earlier, together);
  const known = firstOfEach([...figures(justSaid).filter(({ answer }) => answer), ...answers, ...figures(story)]);
  const record = (facts: Fact[]): void => {
    for (const { id, answer } of facts) if (answer) draft.record({ type: "answered", id, answer });
  };
  record(known);

  const { facts, read } = await modelFacts(draft, draft.interview as Interview, {
    conditions: stillOpen(interview),
    premises: story.flatMap(premisesOf),
  });
  record(facts.filter(({ id }) => !known.some((fact) => fact.id === id)));
  if (read) draft.record(read);
}

/** The person's own answers to the very same questions, the latest first. */
function carriedAnswers(rule: Rule, earlier: Interview[], together: boolean): Fact[] {
  const idOf = new Map(conditionsOf(rule).map(({ id, question }) => [question, id]));
  return earlier.toReversed().flatMap(({ rule: other, answers }) =>
    conditionsOf(other).flatMap((condition): Fact[] => {
      const [id, answer] = [idOf.get(condition.question), answers[condition.id]];
      if (!id || answer?.basis !== "asked") return [];
      if (together) return [{ id, answer }];
      return answer.value === "unsure" ? [] : [asGuess({ id, answer })];
    }),
  );
}
