import { evaluate, type Logic, leaves, openLeaves, type Truth } from "../domain/logic.ts";
import type { Condition, Rule, Tier } from "../domain/rule.ts";
import type { Answer } from "./events.ts";

/** What is taken to be true of each condition. */
export type Known = (condition: Condition) => Truth;

type Answers = Record<string, Answer>;

/** What the person has answered or confirmed. */
export function firm(answers: Answers): Known {
  return (condition) => (answers[condition.id]?.basis === "asked" ? guessed(answers)(condition) : undefined);
}

/** What would be known if every guess were right. */
export function guessed(answers: Answers): Known {
  return ({ id }) => (answers[id] && answers[id].value !== "unsure" ? answers[id].value === "yes" : undefined);
}

/** A truth as an answer's value. */
export function yesOrNo(value: boolean): "yes" | "no" {
  return value ? "yes" : "no";
}

/** The conditions without repeats, in order. */
export function distinct(conditions: Condition[]): Condition[] {
  return conditions.filter(({ id }, at) => conditions.findIndex((other) => other.id === id) === at);
}

/** Every condition of a rule and of its tiers, once. */
export function conditionsOf(rule: Rule): Condition[] {
  return distinct([rule.logic, ...rule.tiers.map(({ logic }) => logic)].flatMap(leaves));
}

/** The conditions that have no answer, not even "not sure", and could still change the value. */
export function unanswered(logic: Logic<Condition>, answers: Answers): Condition[] {
  return distinct(openLeaves(logic, guessed(answers))).filter(({ id }) => !answers[id]);
}

/** The tier that applies, or else those that still could. */
export function possibleTiers(rule: Rule, known: Known): Tier[] {
  const found = rule.tiers.find(({ logic }) => evaluate(logic, known));
  return found ? [found] : rule.tiers.filter(({ logic }) => evaluate(logic, known) === undefined);
}
