import type { Random } from "../../src/cli/evaluation/random.ts";
import { evaluate, join, type Logic, leaves, not } from "../../src/domain/logic.ts";
import { conditionHypotheses, turnPremise } from "../../src/reading/layout.ts";
import { answered, DECISION, type Example, type Fact, type Said, told } from "./reader-row.ts";
import type { Story, StoryRule } from "./stories.ts";

type Leaf = { at: number; question: string };

/** A story or reply against some of its rule's conditions, under random logic so that only reading it can help. */
export function storyExample(rule: StoryRule, story: Story, rules: StoryRule[], random: Random): Example {
  const alone = story.replyTo !== undefined && random.chance(0.4);
  const own = rule.questions.map((question, at) => ({ question, at }));
  const kept = own.filter(
    ({ at }) => at === story.replyTo || (!alone && random.chance(story.settles.has(at) ? 0.9 : 0.6)),
  );
  const other = random.pick(rules.filter((candidate) => candidate !== rule));
  if (!kept.length || random.chance(0.08)) kept.push({ at: -1, question: random.pick(other.questions) });
  const logic = randomLogic(random.shuffled(kept), random);
  const order = leaves(logic);
  const factsOf = (answers: Map<number, boolean>): Fact[] =>
    order.flatMap(({ at, question }, index) => {
      const yes = answers.get(at);
      return yes === undefined ? [] : [{ about: question, hypotheses: [index + 1], yes }];
    });

  const asked = rule.questions[story.replyTo ?? -1];
  const facts = factsOf(story.settles);
  const said: Said[] = [asked ? { premises: [turnPremise(asked, story.text)], facts } : told(story.text, facts)];
  const open = order.filter(({ at }) => !story.settles.has(at) && at !== story.replyTo);
  const pressed = new Map(random.chance(0.2) ? open.slice(0, 2).map(({ at }) => [at, random.chance(0.5)]) : []);
  said.splice(asked ? 0 : 1, 0, ...factsOf(pressed).map((fact) => answered(fact)));

  const value = evaluate(logic, ({ at }) => story.settles.get(at) ?? pressed.get(at));
  const elsewhere = !asked && !pressed.size && random.chance(0.04);
  const decided = value === undefined ? DECISION.more : value ? DECISION.yes : DECISION.no;
  return {
    kind: asked ? "reply" : "story",
    question: asQuestion((elsewhere ? other : rule).name),
    hypotheses: [rule.name, ...conditionHypotheses(logic)],
    said,
    decision: elsewhere ? DECISION.irrelevant : decided,
  };
}

function randomLogic(parts: Leaf[], random: Random): Logic<Leaf> {
  const nodes: Logic<Leaf>[] = parts.map((leaf) => (random.chance(0.15) ? not(leaf) : leaf));
  const [outer, inner] = random.chance(0.6) ? (["all", "any"] as const) : (["any", "all"] as const);
  const cut = nodes.length > 2 && random.chance(0.3) ? nodes.length - 2 : nodes.length;
  return join(outer, [...nodes.slice(0, cut), join(inner, nodes.slice(cut))]) as Logic<Leaf>;
}

/** "You can get the grant" as the person would ask it. */
export function asQuestion(outcome: string): string {
  const [, subject = "", verb, rest] = /^(.+?) (can|may|must|is|are|will) (.+)/.exec(outcome) ?? [];
  const lower = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
  const question = verb
    ? `${verb} ${lower(subject)} ${rest}`
    : `${/^You /.test(outcome) ? "do" : "is it true that"} ${lower(outcome)}`;
  const own = question
    .replace(/^are you\b/, "am I")
    .replace(/\byou\b/g, "I")
    .replace(/\byour\b/g, "my");
  return `${own.charAt(0).toUpperCase()}${own.slice(1)}?`;
}
