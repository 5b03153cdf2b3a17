import type { Document } from "../domain/document.ts";
import { join, type Logic, not } from "../domain/logic.ts";
import { contentWords } from "../language/words.ts";
import type { Clause, Leaf } from "./clauses.ts";
import { ancestors, headingsOver, textAt } from "./outline.ts";
import type { Tagged } from "./tags.ts";

/** A rule before its conditions have questions. */
export type Draft = {
  outcome: string;
  logic: Logic<Leaf>;
  /** The sentences that it was read from. The first names the outcome. */
  sentences: Tagged[];
  caveats: Tagged[];
  /** It only says when the outcome does not hold. */
  barsOnly: boolean;
};

/** One clause of a rule, which a later waiver can still widen. */
type Term = { force: "if" | "must" | "bar"; logic: Logic<Leaf> };
type Open = { outcome: string; terms: Term[]; scopes: Clause[]; sentences: Tagged[]; caveats: Tagged[] };

/** A requirement in another section looks this many rules back for the one that it belongs to. */
const RULES_BACK = 8;

/** Joins clauses into rules. `outcomeOf` says what a clause would decide if it opened one. */
export function assemble(document: Document, clauses: Clause[], outcomeOf: (sentence: Tagged) => string): Draft[] {
  const rules: Open[] = [];
  let scopes: Clause[] = [];
  let current: Open | undefined;
  for (const clause of clauses) {
    const { sentence, logic } = clause;
    const { role } = sentence;
    scopes = scopes.filter((scope) => covers(document, scope.sentence, sentence));
    if (role === "scope") {
      scopes.push(clause);
    } else if (role === "caveat") {
      current?.caveats.push(sentence);
    } else {
      const outcome = outcomeOf(sentence);
      const owner = role.startsWith("new")
        ? restated(current, outcome, scopes)
        : ownerOf(document, sentence, current, rules);
      current = owner ?? { outcome, terms: [], scopes: [...scopes], sentences: [], caveats: [] };
      if (!owner) rules.push(current);
      current.sentences.push(...clause.sentences);
      const narrower = scopes.filter((scope) => !current?.scopes.includes(scope));
      current.sentences.push(...narrower.flatMap((scope) => scope.sentences));
      if (logic)
        addTerm(
          current.terms,
          role,
          logic,
          join(
            "all",
            narrower.map((scope) => scope.logic),
          ),
        );
    }
  }
  return rules.flatMap(finished);
}

function addTerm(terms: Term[], role: Tagged["role"], logic: Logic<Leaf>, scope: Logic<Leaf> | undefined): void {
  const last = terms.at(-1);
  const either = (...parts: (Logic<Leaf> | undefined)[]): Logic<Leaf> => join("any", parts) ?? logic;
  const inScope = join("all", [scope, logic]) ?? logic;
  if (last && (role === "waive" || (role === "if" && terms.every(({ force }) => force === "bar")))) {
    last.logic = either(last.logic, inScope);
  } else if (role.endsWith("bar")) {
    terms.push({ force: "bar", logic: not(inScope) });
  } else if (role.endsWith("if") || role === "waive") {
    terms.push({ force: "if", logic: inScope });
  } else {
    terms.push({ force: "must", logic: either(scope && not(scope), logic) });
  }
}

function finished({ outcome, terms, scopes, sentences, caveats }: Open): Draft[] {
  let core: Logic<Leaf> | undefined;
  for (const { force, logic } of terms) if (force !== "bar") core = join(force === "if" ? "any" : "all", [core, logic]);
  const bars = terms.filter(({ force }) => force === "bar").map(({ logic }) => logic);
  const logic = join("all", [...scopes.map((scope) => scope.logic), core, ...bars]);
  if (!logic) return [];
  const read = [...new Set([...sentences, ...scopes.flatMap((scope) => scope.sentences)])];
  return [{ outcome, logic, sentences: read, caveats, barsOnly: !core && bars.length > 0 }];
}

/** A heading covers what stands under it, and a sentence covers the rest of its section and its subsections. */
function covers(document: Document, scope: Tagged, sentence: Tagged): boolean {
  const [heading] = headingsOver(document, scope.block);
  const aboutAll = /^this (?:part|subpart|policy|scheme|code|by-?law|guid\w+|notice|plan)\b/i.test(
    textAt(document, scope),
  );
  return !heading || aboutAll || ancestors(document, sentence.block).some(({ index }) => index === heading.index);
}

/** An opener that names the current rule's outcome again continues that rule. */
function restated(current: Open | undefined, outcome: string, scopes: Clause[]): Open | undefined {
  if (!current?.scopes.every((scope) => scopes.includes(scope))) return undefined;
  return subject(current.outcome).join() === subject(outcome).join() ? current : undefined;
}

/** The rule that a further requirement, route or bar belongs to: the current one, or one that its section names. */
function ownerOf(document: Document, sentence: Tagged, current: Open | undefined, rules: Open[]): Open | undefined {
  const headings = headingsOver(document, sentence.block);
  const lastSection = headingsOver(document, current?.sentences.at(-1)?.block ?? -1)[0];
  if (!current || sentence.role === "waive" || lastSection?.index === headings[0]?.index) return current;
  const named = new Set(
    contentWords([document.title, ...headings.map(({ text }) => text), textAt(document, sentence)].join(" ")),
  );
  const closeness = (rule: Open): number => {
    const words = subject(rule.outcome);
    return words.filter((word) => named.has(word)).length / (words.length || 1) + (rule === current ? 0.3 : 0);
  };
  return rules.slice(-RULES_BACK).reduce((best, rule) => (closeness(rule) >= closeness(best) ? rule : best));
}

const OUTCOME_VERBS = new Set(contentWords("eligible qualify entitled able apply claim receive count"));

function subject(outcome: string): string[] {
  return [...new Set(contentWords(outcome))].filter((word) => !OUTCOME_VERBS.has(word)).sort();
}
