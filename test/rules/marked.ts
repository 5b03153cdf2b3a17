import { children, isLeaf } from "../../src/domain/logic.ts";
import { withTables } from "../../src/rules/tables.ts";
import { applyMarkup, withoutMarkup } from "../../training/prepare/markup.ts";
import { labelledRules, parseSource } from "../../training/prepare/pages.ts";

/** The rules of a document in training markup, so that the compiler's logic is tested apart from the tagger. */
export function rulesOf(markup) {
  const full = markup.replace(
    /\[\[([/!~]*)([^*|\]]+)\]\]/g,
    (_, flags, text) => `[[${flags}${text}|${text.replace("not ", "")}?]]`,
  );
  const source = { name: "own/test", text: withoutMarkup(full), heldOut: false };
  const document = parseSource(source);
  return withTables(document, labelledRules({ ...source, document, labelled: applyMarkup(document, full).labelled }));
}

export function formula(node) {
  if (isLeaf(node)) return node.question.slice(0, -1);
  return `${node.atLeast ?? Object.keys(node)[0]}(${children(node).map(formula).join(", ")})`;
}
