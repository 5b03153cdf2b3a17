import { Document, isMap, isNode, isScalar, isSeq, type Node, type YAMLSeq } from "yaml";
import { type Entry, FORMAT, RuleFile } from "./format.ts";
import { readYaml } from "./yaml.ts";

/** The text of a rule file with no rules yet. Editors check it against the JSON Schema at `schema`. */
export function emptyRuleFile(schema: string): string {
  const tree = new Document({ format: FORMAT, rules: [] });
  tree.commentBefore = ` yaml-language-server: $schema=${schema}\n These rules override what Proviso reads from the document. Edit them here, or with "proviso review".`;
  return tree.toString();
}

/** A rule file's text with one rule added, or put in place of the one at `index`. Every comment is kept. */
export function withEntry(text: string, path: string, entry: Entry, index?: number): string {
  const { tree } = readYaml(RuleFile, text, path);
  const rules = tree.get("rules") as YAMLSeq;
  const node = tree.createNode(entry, { aliasDuplicateObjects: false });
  const at = index ?? rules.items.length;
  carryComments(rules.items[at], node);
  node.spaceBefore = at > 0;
  rules.flow = false;
  rules.items[at] = node;
  const written = tree.toString({ lineWidth: 0 });
  // The new rule may clash with another, as by its title.
  readYaml(RuleFile, written, path);
  return text.includes("\r\n") ? written.replaceAll("\n", "\r\n") : written;
}

/** Moves each comment to the same spot in the new rule, or to its top if that spot has gone. */
function carryComments(from: unknown, to: Node): void {
  const spots = new Map(labelled(to, ""));
  const both = (a: string | null | undefined, b: string): string => (a ? `${a}\n${b}` : b);
  for (const [label, { commentBefore, comment }] of labelled(from, "")) {
    const spot = spots.get(label);
    const target = spot ?? to;
    if (commentBefore) target.commentBefore = both(target.commentBefore, commentBefore);
    if (comment && spot) spot.comment = both(spot.comment, comment);
    else if (comment) to.commentBefore = both(to.commentBefore, comment);
  }
}

/** Every node with a name for its spot. A condition is named by its quote, so its comments move with it. */
function labelled(node: unknown, spot: string): [string, Node][] {
  if (!isNode(node)) return [];
  const label = isMap(node) && node.has("quote") ? `“${node.get("quote")}”` : spot;
  const found: [string, Node][] = [[label, node]];
  if (isMap(node)) {
    for (const { key, value } of node.items) {
      found.push(...labelled(key, `${label}/${key}:`), ...labelled(value, `${label}/${key}`));
    }
  } else if (isSeq(node)) {
    found.push(
      ...node.items.flatMap((item, index) => labelled(item, `${label}/${isScalar(item) ? item.value : index}`)),
    );
  }
  return found;
}
