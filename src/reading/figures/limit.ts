import { partyOf } from "../people.ts";
import type { Subject } from "../subject.ts";
import type { Calendar } from "./dates.ts";
import { inDigits } from "./numerals.ts";
import { HOUSEHOLD, isJoint, type Owner, ownerIn, ownerNamed, SUBJECT } from "./owners.ts";
import { type Figure, scan } from "./scan.ts";
import { bounded, type Span } from "./span.ts";
import { type Topic, tellingStems, topicsIn } from "./topics.ts";
import { ANY_PERIOD, DATE, NUMBER, periodOf, YEAR } from "./units.ts";

/** The test that a question puts to a figure. */
export type Limit = Figure & {
  /** An `age` and a `recency` (the time since an event) are times that durations cannot answer. */
  measure: "age" | "birth" | "recency" | "plain";
  allowed: Span;
  owner: Owner;
  topics: Topic[];
  /** The stems of the rest of the question. */
  stems: string[];
  /** Stems of names, which "here" can stand for. */
  names: string[];
  /** The figure is a total over a stretch of time, as in "900 hours in the last 12 months". */
  window?: Figure;
  /** It asks whether there is anyone of the kind: "Do you have a child under 5?" */
  anyone: boolean;
  /** Another requirement is joined on, so the figure can give only a no ("and") or only a yes ("or"). */
  joined?: "and" | "or";
  tense: "present" | "other";
  /** It asks how long something has lasted until now, which a starting date can answer. */
  sinceStart: boolean;
};

const PLAIN_FORM = /^does this apply[^:]{0,40}: ?["“]?/;
const AGE_HOLDER = /\b(?:(?<you>you(?:'re| are| were)?)|(?<any>an?|any|another) (?:[a-z-]{1,15} ){0,2}?(?<some>[a-z]{1,15})|(?:your|the) (?:[a-z']{1,15} ){0,2}?(?<noun>[a-z]{1,15})|(?<bare>children|anyone|someone|he|she))(?: who| that)?(?: is| are| be| was)?(?: still| now| currently)? (?:between )?$/;
const PERSON = /^(?:person|people|anyone|someone|adult|applicant|claimant|deceased|member|driver|he|she)$/;
const VERB = "(?:are|is|do|does|did|have|has|were|was|will|can) ";
const JOINS_BEFORE = new RegExp(`\\b(and|or) (?:${VERB}you\\b.{0,60}|you .{0,60}|${VERB}|aged )?$`);
const JOINS_AFTER = new RegExp(`^,? (and|or)\\b|, (and|or) ${VERB}|\\b(and|or) ${VERB}(?:you|your)\\b`);
const MOST_CHARACTERS = 600;

/** The limit that a yes/no question sets, if it sets one. */
export function limitOf(question: string, subject: Subject, calendar: Calendar): Limit | undefined {
  const text = inDigits(question.slice(0, MOST_CHARACTERS)).replace(PLAIN_FORM, "");
  const figures = scan(text, calendar).map((figure) => withImpliedBound(figure, text)).filter(setsLimit);
  const figure = figures.find(({ role }) => role !== "window") ?? figures[0];
  if (!figure) return undefined;
  const window = figures.find((other) => other !== figure && other.role === "window");
  const before = text.slice(0, figure.start);
  const after = window && window.start > figure.start ? text.slice(figure.end, window.start) + text.slice(window.end) : text.slice(figure.end);
  // "Are you unable to walk more than 50 metres?" turns the limit round in ways that only reading can tell.
  if (/\b(?:not|never|unable|cannot)\b|n't\b/.test(before)) return undefined;
  const holder = AGE_HOLDER.exec(before)?.groups;
  const measure = measureOf(figure, before, holder);
  const unit = measure === "age" && figure.unit === NUMBER ? YEAR : figure.unit;
  const noun = measure === "age" ? (holder?.some ?? holder?.noun ?? holder?.bare) : undefined;
  const stems = tellingStems(`${before} ${text.slice(figure.start, figure.end).replace(/^\D*[\d.]+ ?\S*/, "")} ${figure.noun ?? ""} ${after}`);
  const named = noun && !/^(?:applicant|claimant|s?he)$/.test(noun) ? ownerNamed(noun, subject) : undefined;
  return {
    ...figure,
    unit,
    per: measure === "plain" && unit.kind !== "date" ? (figure.per ?? periodBefore(before)) : undefined,
    measure,
    allowed: figure.role === "window" ? { low: -Infinity, high: figure.stated.high } : bounded(figure.stated, figure.bound),
    owner: named ?? (unit.kind === "money" && isJoint(text) ? HOUSEHOLD : (ownerIn(before, subject) ?? SUBJECT)),
    topics: measure === "age" ? [] : topicsIn(unit === NUMBER && figure.noun ? tellingStems(figure.noun) : stems, unit === DATE ? "time" : unit.kind),
    stems: [...new Set(stems)],
    names: tellingStems((question.slice(1, MOST_CHARACTERS).match(/\b[A-Z]\w+|\b(?:country|state|area|borough|city|address)\b/g) ?? []).join(" ").toLowerCase()),
    window,
    anyone: measure === "age" && (holder?.any !== undefined || holder?.bare !== undefined),
    joined: joinedBy(before, after),
    tense: /^(?:(?:are|is|do|does)\b|(?:you|your \w+) (?!were|was|had|have \w+ed|\w+ed)\w)/.test(text) ? "present" : "other",
    sinceStart: /^(?:have|has|do you have|you have|you've)\b/.test(text) && !/\bwithin\b/.test(text),
  };
}

/** "Have you held it for 12 months?" means at least that long, and "since 2020" means in or after it. */
function withImpliedBound(figure: Figure, text: string): Figure {
  if (figure.bound || figure.stated.low !== figure.stated.high && figure.unit !== DATE) return figure;
  const before = text.slice(0, figure.start);
  if (figure.role === "window" && /\bfor $/.test(before)) return { ...figure, role: undefined, bound: "at least" };
  const lasts = figure.unit.kind === "time" && !figure.role && /\b(?:for(?: the)?|have|done|completed|worked|served) $/.test(before);
  const counts = figure.unit === NUMBER && /s$/.test(figure.noun ?? "") && /^have you [a-z]+ $/.test(before);
  if (lasts || counts || /\bturned $/.test(before)) return { ...figure, bound: "at least" };
  return figure.unit === DATE && /\bbetween $/.test(before) ? { ...figure, noun: "between" } : figure;
}

function setsLimit({ bound, role, stated, unit, noun, otherwise }: Figure): boolean {
  if (otherwise || bound === "about") return false;
  if (unit === DATE) return bound !== undefined || noun === "between";
  return bound !== undefined || role === "window" || stated.low !== stated.high;
}

function measureOf(figure: Figure, before: string, holder: Record<string, string | undefined> | undefined): Limit["measure"] {
  if (figure.unit === DATE) return /\bborn\b|\bbirth\b/.test(before) ? "birth" : "plain";
  if (figure.role === "window" || figure.role === "ago") return "recency";
  if (figure.role === "age" || /\bage\b/.test(before)) return "age";
  const noun = holder?.some ?? holder?.noun ?? holder?.bare ?? "";
  const person = holder?.you !== undefined || PERSON.test(noun) || (partyOf(noun)?.pronoun ?? "it") !== "it";
  const bare = figure.unit === NUMBER && !figure.per && !/s$/.test(figure.noun?.split(" ")[0] ?? "") && figure.stated.high < 120;
  if (bare && (person || /^(?:are|were) you\b.{0,40}\b(?:and|or) $|\bturned $|^(?:between )?$/.test(before))) return "age";
  return person && !holder?.you && figure.unit.kind === "time" && !figure.per ? "age" : "plain";
}

function periodBefore(before: string): Limit["per"] {
  return periodOf(new RegExp(`\\b${ANY_PERIOD}`).exec(before.replace(/\ban? \w+/g, ""))?.[0]);
}

function joinedBy(before: string, after: string): Limit["joined"] {
  const match = JOINS_BEFORE.exec(before) ?? JOINS_AFTER.exec(after);
  return match?.slice(1).find(Boolean) as Limit["joined"];
}
