import { children, isLeaf, type Logic } from "../domain/logic.ts";
import type { Compiled, Condition, Rule } from "../domain/rule.ts";
import { counted, indented, printable } from "./terminal.ts";

/** Documents and their rules as an outline for a person to check. */
export function rulesText(documents: Compiled[]): string {
  const sections = documents.map(({ document, rules }) => [
    `${document.title} (${document.path}): ${counted(rules.length, "rule")}`,
    ...rules.flatMap((rule) => ["", ...indented(ruleLines(rule))]),
    "",
  ]);
  const rules = documents.flatMap((compiled) => compiled.rules);
  const doubtful = rules.filter((rule) => rule.doubts.length).length;
  const total = `${counted(rules.length, "rule")} in ${counted(documents.length, "document")}, ${doubtful} in doubt.`;
  return printable([...sections.flat(), total].join("\n"));
}

function ruleLines(rule: Rule): string[] {
  return [
    `${rule.title}${rule.reviewed ? " (reviewed)" : ""}`,
    ...indented([
      `${rule.outcome.yes}, if:`,
      ...indented(logicLines(rule.logic)),
      `Otherwise: ${rule.outcome.no}`,
      ...rule.tiers.flatMap((tier) => [`Gives ${tier.gives}, if:`, ...indented(logicLines(tier.logic))]),
      ...rule.caveats.map(({ quote }) => `Caveat: "${quote}"`),
      ...rule.doubts.map((doubt) => `In doubt: ${doubt}`),
    ]),
  ];
}

function logicLines(node: Logic<Condition>): string[] {
  if (isLeaf(node)) return [`- ${node.question}`, `    "${node.quote}"`];
  const lead =
    "not" in node ? "not" : "all" in node ? "all of" : "any" in node ? "any of" : `at least ${node.atLeast} of`;
  return [`${lead}:`, ...indented(children(node).flatMap(logicLines))];
}
