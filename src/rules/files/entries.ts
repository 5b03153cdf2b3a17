import type { Place } from "../../domain/document.ts";
import { children, isLeaf, type Logic, leaves } from "../../domain/logic.ts";
import type { Compiled, Condition, Quote, Rule, Tier } from "../../domain/rule.ts";
import { negations } from "../../language/negation.ts";
import { conditionId, textId } from "../ids.ts";
import { quoteAt, sectionName } from "../outline.ts";
import { stampOf } from "./changes.ts";
import type { Entry, WrittenCondition } from "./format.ts";
import { isFound, type Locator, NOWHERE, overlaps } from "./locate.ts";

/** A rule as its file holds it, stamped with the document as it now stands. */
export function entryOf(compiled: Compiled, rule: Rule, status: Entry["status"]): Entry {
  const written = ({ question, quote, reversed = false, attainable, group }: Condition): WrittenCondition => ({
    question,
    quote,
    ...(reversed !== dropsNegation(question, quote) && { reversed }),
    ...(attainable && { attainable }),
    ...(group && { group }),
  });
  const tiers = rule.tiers.map(({ gives, quote, logic }) => ({ gives, quote, logic: withLeaves(logic, written) }));
  const passage = wholePassage(compiled, rule);
  return {
    ...(compiled.rules.some(({ id }) => id === rule.id) && { id: rule.id }),
    title: rule.title,
    status,
    outcome: rule.outcome,
    logic: withLeaves(rule.logic, written),
    ...(rule.caveats.length > 0 && { caveats: rule.caveats.map(({ quote }) => quote) }),
    ...(tiers.length > 0 && { tiers }),
    section: sectionName(compiled.document, passage[0]?.place.block ?? -1),
    passage: passage.map(({ quote }) => quote),
    stamp: stampOf(compiled, passage),
  };
}

/** A file's rule, placed in the document. A quote that is not there stands `NOWHERE`. */
export function ruleOf({ document, version }: Compiled, entry: Entry, locator: Locator): Rule {
  const at = (quote: string, place: Place): Quote => (isFound(place) ? quoteAt(document, place) : { quote, place });
  const places = locator.passage(entry.passage, entry.section);
  const opener = places.find(isFound) ?? NOWHERE;
  let last = { ...opener, end: opener.start };
  const found = (quote: string): Quote => {
    const place = locator.quote(quote, places, last);
    if (isFound(place)) last = place;
    return at(quote, place);
  };
  const condition = ({ question, quote, attainable, reversed, group }: WrittenCondition): Condition => ({
    id: conditionId(question),
    question,
    ...found(quote),
    ...((reversed ?? dropsNegation(question, quote)) && { reversed: true }),
    ...(attainable && { attainable }),
    ...(group && { group }),
  });
  const tier = ({ gives, quote, logic }: NonNullable<Entry["tiers"]>[number]): Tier => {
    const own = found(quote);
    // A tier's conditions are most often within its quote, as a row's first cell is.
    last = { ...last, end: last.start };
    return { gives, ...own, logic: withLeaves(logic, condition) };
  };
  return {
    id: `r${textId(`${document.path} ${entry.id ?? entry.title}`)}`,
    title: entry.title,
    document: document.path,
    documentTitle: document.title,
    version,
    section: sectionName(document, opener.block),
    outcome: { yes: entry.outcome.yes.replace(/\.$/, ""), no: entry.outcome.no.replace(/\.$/, "") },
    logic: withLeaves(entry.logic, condition),
    passage: entry.passage.map((quote, index) => at(quote, places[index] ?? NOWHERE)),
    caveats: (entry.caveats ?? []).map(found),
    tiers: (entry.tiers ?? []).map(tier),
    doubts: [],
    reviewed: entry.status === "approved",
  };
}

/** What a rule quotes apart from its passage: conditions, caveats and tiers. */
export function quotesOf({ logic, caveats, tiers }: Rule): Quote[] {
  return [...leaves(logic), ...caveats, ...tiers.flatMap((tier) => [tier, ...leaves(tier.logic)])];
}

/** The passage, with what the compiler reads into the rule and the block of every quote outside it. */
function wholePassage({ document, rules }: Compiled, rule: Rule): Quote[] {
  const fresh = rules.find(({ id }) => id === rule.id)?.passage ?? [];
  const passage: Quote[] = [];
  const lacks = ({ place }: Quote): boolean => isFound(place) && !passage.some((part) => overlaps(part.place, place));
  for (const part of [...fresh, ...rule.passage]) if (lacks(part)) passage.push(part);
  for (const quote of quotesOf(rule)) {
    const { block } = quote.place;
    if (lacks(quote))
      passage.push(quoteAt(document, { block, start: 0, end: document.blocks[block]?.text.length ?? 0 }));
  }
  return passage;
}

function dropsNegation(question: string, quote: string): boolean {
  return (negations(quote) + negations(question)) % 2 === 1;
}

/** Unlike `mapLeaves`, this leaves the operator's groups as they were written. */
function withLeaves<From extends object, To extends object>(node: Logic<From>, replace: (leaf: From) => To): Logic<To> {
  if (isLeaf(node)) return replace(node);
  if ("not" in node) return { not: withLeaves(node.not, replace) };
  const parts = children(node).map((child) => withLeaves(child, replace));
  if ("of" in node) return { atLeast: node.atLeast, of: parts };
  return "all" in node ? { all: parts } : { any: parts };
}
