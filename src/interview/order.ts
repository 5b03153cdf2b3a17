import { children, isLeaf, type Logic } from "../domain/logic.ts";
import type { Condition } from "../domain/rule.ts";
import type { Known } from "./answers.ts";

/** A later condition goes first only if it settles this many times as much, so rounding cannot reorder equals. */
const MARGIN = 1.01;

/** The open conditions in the order to ask them: attainable ones last, then by how much each settles, then as written. */
export function inAskingOrder(logic: Logic<Condition>, open: Condition[], known: Known): Condition[] {
  const chanceIf = (id: string, value: boolean): number =>
    chance(logic, (leaf) => (leaf.id === id ? value : known(leaf)));
  const scored = open.map((condition) => ({
    condition,
    last: Number(condition.attainable ?? false),
    settles: Math.abs(chanceIf(condition.id, true) - chanceIf(condition.id, false)),
  }));
  const ahead = (a: number, b: number): number => Number(a > b * MARGIN);
  scored.sort((a, b) => a.last - b.last || ahead(b.settles, a.settles) - ahead(a.settles, b.settles));
  return scored.map(({ condition }) => condition);
}

/** How likely a node is to hold if every unknown condition is an even bet. */
function chance(node: Logic<Condition>, known: Known): number {
  if (isLeaf(node)) return Number(known(node) ?? 0.5);
  if ("not" in node) return 1 - chance(node.not, known);
  const parts = children(node).map((part) => chance(part, known));
  if ("all" in node) return parts.reduce((product, holds) => product * holds, 1);
  if ("any" in node) return 1 - parts.reduce((product, holds) => product * (1 - holds), 1);
  let byCount = [1];
  for (const holds of parts) {
    const before = byCount;
    byCount = [...before, 0].map((same, count) => same * (1 - holds) + (before[count - 1] ?? 0) * holds);
  }
  return byCount.slice(node.atLeast).reduce((sum, part) => sum + part, 0);
}
