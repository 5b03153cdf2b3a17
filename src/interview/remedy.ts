import { children, evaluate, isLeaf, type Logic, needed, wanted } from "../domain/logic.ts";
import type { Condition } from "../domain/rule.ts";
import { distinct, type Known } from "./answers.ts";

/** A condition, and the answer that it would have to have. */
export type Need = { condition: Condition; value: boolean };

/** Changing a fact weighs most, then going and doing something, then a condition that was never answered. */
const WEIGHT = { fact: 1, attainable: 0.1, unknown: 0.001 };

/** The smallest change that would make the logic hold, with the unknown conditions that would have to hold too. */
export function smallestChange(logic: Logic<Condition>, known: Known): Need[] {
  const weight = ({ condition }: Need): number => {
    if (known(condition) === undefined) return WEIGHT.unknown;
    return condition.attainable ? WEIGHT.attainable : WEIGHT.fact;
  };
  const total = (needs: Need[]): number => needs.reduce((sum, need) => sum + weight(need), 0);
  const cheapest = (node: Logic<Condition>, value: boolean): Need[] => {
    if (isLeaf(node)) return known(node) === value ? [] : [{ condition: node, value }];
    if ("not" in node) return cheapest(node.not, !value);
    const ways = children(node).map((child) => cheapest(child, value));
    const chosen = ways.toSorted((a, b) => total(a) - total(b));
    chosen.length = Math.min(ways.length, value ? needed(node) : ways.length - needed(node) + 1);
    return ways.filter((way) => chosen.includes(way)).flat();
  };
  const needs = cheapest(logic, true);
  const once = needs.filter(
    (need, at) => needs.findIndex(({ condition }) => condition.id === need.condition.id) === at,
  );
  // A condition that the rule states twice may be needed both ways, and then this change would not do.
  const changed: Known = (leaf) => once.find(({ condition }) => condition.id === leaf.id)?.value ?? known(leaf);
  return evaluate(logic, changed) ? once : [];
}

/** What the person would still have to go and do, if nothing else stands in the way. */
export function stillToDo(logic: Logic<Condition>, known: Known): Condition[] {
  const doable = wanted(logic).flatMap(({ leaf, value }) => (leaf.attainable && value ? [leaf] : []));
  const needs = smallestChange(logic, known).map(({ condition }) => condition);
  return needs.every((condition) => doable.includes(condition)) ? distinct(needs) : [];
}
