import { children, evaluate, isLeaf, join, type Logic, not } from "../../domain/logic.ts";
import type { Condition } from "../../domain/rule.ts";
import type { Known } from "../../interview/answers.ts";

/** The logic with only some of its conditions. A part that is left out and known to hold counts towards `atLeast`. */
export function narrow(node: Logic<Condition>, kept: Condition[], known: Known): Logic<Condition> | undefined {
  if (isLeaf(node)) return kept.some(({ id }) => id === node.id) ? node : undefined;
  const narrowed = children(node).map((child) => narrow(child, kept, known));
  if ("not" in node) return narrowed[0] && not(narrowed[0]);
  if (!("of" in node)) return join("all" in node ? "all" : "any", narrowed);
  const parts = narrowed.filter((part) => part !== undefined);
  const atLeast = node.atLeast - node.of.filter((child, at) => !narrowed[at] && evaluate(child, known)).length;
  if (atLeast <= 1) return join("any", parts);
  return atLeast < parts.length ? { atLeast, of: parts } : join("all", parts);
}
