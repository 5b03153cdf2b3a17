import type { Compiled, Quote, Rule } from "../../domain/rule.ts";
import { passageChange } from "./changes.ts";
import { quotesOf, ruleOf } from "./entries.ts";
import type { Entry } from "./format.ts";
import { isFound, Locator, overlaps } from "./locate.ts";

/** One rule of a document: as the compiler reads it, as the rule file has it, or both. */
export type Merged = {
  fresh?: Rule;
  saved?: {
    entry: Entry;
    /** Its position in the file's `rules`. */
    index: number;
    /** Why it no longer fits the document. Empty when it does. */
    misfits: string[];
  };
  /** The file's rule if there is one, and otherwise the compiler's. */
  rule: Rule;
};

/** Pairs a file's rules with the compiler's, in the compiler's order and then the file's. */
export function merge(compiled: Compiled, entries: Entry[], lineOf?: (index: number) => number): Merged[] {
  const locator = new Locator(compiled.document);
  const written = entries.map((entry, index) => ({ entry, index, rule: ruleOf(compiled, entry, locator) }));
  const replaced = pair(compiled.rules, written);
  const saved = written.map((item): Merged => {
    const { entry, index, rule } = item;
    const fresh = replaced.get(item);
    const where = lineOf ? `The rule at line ${lineOf(index)} of the rule file` : "This rule";
    const lost = quotesOf(rule).filter(({ place }) => !isFound(place));
    const misfits = [
      passageChange(compiled, entry, rule.passage, fresh) ?? [],
      lost.map(({ quote }) => `${where} quotes “${quote}”, which is not in the document.`),
    ].flat();
    const reviewed = rule.reviewed && misfits.length === 0;
    const doubts = reviewed ? [] : [...misfits, ...(fresh?.doubts ?? [])];
    return { fresh, saved: { entry, index, misfits }, rule: { ...rule, id: fresh?.id ?? rule.id, reviewed, doubts } };
  });
  const known = compiled.rules.map((fresh) => saved.find((item) => item.fresh === fresh) ?? { fresh, rule: fresh });
  return [...known, ...saved.filter(({ fresh }) => !fresh)];
}

/** The rule that people are interviewed on, if any. Text that has left the document is never quoted to them. */
export function served({ fresh, saved, rule }: Merged): Rule | undefined {
  const changed = saved !== undefined && saved.misfits.length > 0;
  if (changed && fresh) return { ...fresh, doubts: rule.doubts };
  if (saved?.entry.status === "off") return undefined;
  if (!changed) return rule;
  const passage = rule.passage.filter(({ place }) => isFound(place));
  return passage.length > 0 && quotesOf(rule).every(({ place }) => isFound(place)) ? { ...rule, passage } : undefined;
}

type Written = { entry: Entry; index: number; rule: Rule };
type Sign = (written: Written, fresh: Rule) => boolean;

const shares = (ours: Quote[], theirs: Quote[]): boolean =>
  ours.some((a) => theirs.some((b) => overlaps(a.place, b.place)));
const lostOpener = ({ passage: [opener] }: Rule): boolean => !opener || !isFound(opener.place);

/** What shows that a file's rule stands for a compiled one, surest first. An id changes with the text or the models. */
const SIGNS: Sign[] = [
  ({ entry }, fresh) => entry.id === fresh.id,
  ({ rule }, fresh) => shares(rule.passage.slice(0, 1), fresh.passage.slice(0, 1)),
  ({ entry, rule }, fresh) => entry.section === fresh.section && shares(rule.passage, fresh.passage),
  ({ rule }, fresh) => shares(rule.passage, fresh.passage.slice(0, 1)),
  ({ entry, rule }, fresh) => lostOpener(rule) && entry.title === fresh.title,
  ({ entry, rule }, fresh) => lostOpener(rule) && entry.section === fresh.section,
];

function pair(rules: Rule[], written: Written[]): Map<Written, Rule> {
  const pairs = new Map<Written, Rule>();
  const free = new Set(rules);
  for (const sign of SIGNS) {
    for (const item of written.filter((item) => item.entry.id !== undefined && !pairs.has(item))) {
      const fresh = [...free].find((rule) => sign(item, rule));
      if (fresh && free.delete(fresh)) pairs.set(item, fresh);
    }
  }
  return pairs;
}
