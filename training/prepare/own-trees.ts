import { evaluate, leaves, openLeaves, type Truth } from "../../src/domain/logic.ts";
import type { Condition, Rule } from "../../src/domain/rule.ts";
import { headingsOver } from "../../src/rules/outline.ts";
import { labelledRules, type Page } from "./pages.ts";
import { type Branch, type Tree, treeOf } from "./sharc.ts";

const MOST_CONDITIONS = 5;
const LONGEST_SNIPPET = 520;

/** Our labelled rules as ShARC trees. ShARC has too few rules for BiAE to learn to read logic from alone. */
export function ownTrees(pages: Page[]): Tree[] {
  return pages.flatMap((page) =>
    labelledRules(page).flatMap((rule) => {
      const [question] = rule.asks;
      const snippet = snippetOf(page, rule);
      if (!question || leaves(rule.logic).length > MOST_CONDITIONS || snippet.length > LONGEST_SNIPPET) return [];
      return {
        id: rule.id,
        snippet,
        question,
        heldOut: page.heldOut,
        scenarios: [],
        ...treeOf(branchOf(rule, new Map())),
      };
    }),
  );
}

function branchOf(rule: Rule, answers: Map<string, boolean>): Branch {
  const truth = ({ id }: Condition): Truth => answers.get(id);
  const [next] = openLeaves(rule.logic, truth);
  if (!next) return evaluate(rule.logic, truth) ? "Yes" : "No";
  const after = (yes: boolean): Branch => branchOf(rule, new Map(answers).set(next.id, yes));
  return { ask: next.question, yes: after(true), no: after(false) };
}

function snippetOf({ document }: Page, rule: Rule): string {
  const blocks = [...new Set(rule.passage.map(({ place }) => place.block))].sort((a, b) => a - b);
  const heading = headingsOver(document, blocks[0] ?? 0)[0]?.text ?? document.title;
  const lines = blocks.map(
    (index) => `${document.blocks[index]?.kind === "item" ? "* " : "\n"}${document.blocks[index]?.text}`,
  );
  return [`# ${heading}`, ...lines].join("\n");
}
