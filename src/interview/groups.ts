import { children, isLeaf, type Logic, openLeaves, wanted } from "../domain/logic.ts";
import type { Condition, Tier } from "../domain/rule.ts";
import { distinct, type Known } from "./answers.ts";

/** Conditions that one card asks together. Of `exclusive` ones, at most one can hold. */
export type Group = { conditions: Condition[]; exclusive: boolean };

const FEWEST = { alternatives: 4, exclusive: 2 };

/** The open conditions that belong on the same card as `asking`, itself included, if there are enough. */
export function groupFor(
  asking: Condition,
  open: Condition[],
  logic: Logic<Condition>,
  tiers: Tier[],
  known: Known,
): Group | undefined {
  const group = (members: Condition[], fewest: number, exclusive: boolean): Group | undefined => {
    const conditions = distinct(members).filter(({ id }) => open.some((other) => other.id === id));
    const fits = conditions.length >= fewest && conditions.some(({ id }) => id === asking.id);
    return fits ? { conditions, exclusive } : undefined;
  };
  const rows = open.filter((condition) => asking.group !== undefined && condition.group === asking.group);
  return (
    group(rows, FEWEST.exclusive, true) ??
    group(tierKeys(tiers, known), FEWEST.exclusive, true) ??
    alternatives(logic)
      .map((members) => group(members, FEWEST.alternatives, false))
      .find(Boolean)
  );
}

/** Tiers exclude each other, so conditions that would each complete a tier do too. */
function tierKeys(tiers: Tier[], known: Known): Condition[] {
  return tiers.flatMap(({ logic }) => {
    const open = openLeaves(logic, known);
    return open.length === 1 && wanted(logic).some(({ leaf, value }) => leaf === open[0] && value) ? open : [];
  });
}

/** Each list of which some must hold, and each list of which none may. */
function alternatives(node: Logic<Condition>): Condition[][] {
  if (isLeaf(node)) return [];
  const parts = children(node);
  const members = "all" in node ? parts.flatMap((part) => ("not" in part ? [part.not] : [])) : parts;
  return [members.filter((member) => isLeaf<Condition>(member)), ...parts.flatMap(alternatives)];
}
