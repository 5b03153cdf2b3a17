import { dateOf, partsOf } from "./calendar.ts";
import type { Limit } from "./limit.ts";
import type { Figure } from "./scan.ts";
import type { Bound, Span } from "./span.ts";
import { DATE, HOUR, type Unit } from "./units.ts";

/** Every sentence that shows the working. */
export const WORKING = {
  compared: (said: string, relation: string): string => `${said} is ${relation}.`,
  converted: (said: string, as: string, relation: string): string => `${said} is ${as}, which is ${relation}.`,
  born: (date: string): string => `The age of someone born ${date}`,
  birthDate: (age: string): string => `The birth date of someone aged ${age}`,
  future: (date: string): string => `${date} is still to come.`,
  since: (date: string): string => `The time since ${date}`,
  sum: (parts: string[]): string => parts.join(" plus "),
  straddles: (said: string, limit: string): string => `${said} could be on either side of ${limit}.`,
  twoDates: (one: string, other: string): string => `That date could be ${one} or ${other}.`,
  currency: (said: string, limit: string): string => `${said} is not in the same currency as ${limit}.`,
  period: (said: string): string => `${said} could be for a week, a month or a year.`,
  thousands: (said: string): string => `${said} could mean that many thousand.`,
  time: (said: string): string => `The total depends on how long ${said} goes on for.`,
  share: (said: string): string => `${said} may be only part of the household's total.`,
  disagree: (): string => "Those figures point to different answers.",
};

const RELATIONS: Partial<Record<Bound, string>> = {
  under: "under",
  over: "over",
  "at most": "no more than",
  "at least": "at least",
};
const DATE_RELATIONS: Partial<Record<Bound, string>> = {
  under: "before",
  over: "after",
  "at most": "no later than",
  "at least": "no earlier than",
};
const PLURALS: Record<string, string> = { foot: "feet", "square foot": "square feet", inch: "inches", stone: "stone" };

/** An amount or date in words: "£500 a week", "2 to 3 years", "March 2019". */
export function sayAmount(span: Span, unit: Unit, per?: Unit): string {
  if (unit === DATE) return sayDate(span);
  if (!Number.isFinite(span.high)) return `at least ${sayAmount({ low: span.low, high: span.low }, unit, per)}`;
  if (!Number.isFinite(span.low)) return `at most ${sayAmount({ low: span.high, high: span.high }, unit, per)}`;
  const sign = unit.kind === "money" && unit.name.length === 1 ? unit.name : "";
  const numbers = [...new Set([span.low, span.high].map((value) => sign + sayNumber(value, unit)))].join(" to ");
  const name = numbers === "1" ? unit.name : (PLURALS[unit.name] ?? `${unit.name}s`);
  const suffix = sign || unit.name === "" ? "" : unit.kind === "percent" ? "%" : ` ${name}`;
  const period = per ? ` ${per === HOUR ? "an" : /^\d/.test(per.name) ? "every" : "a"} ${per.name}` : "";
  return numbers + suffix + period;
}

/** A figure as it was stated, with its bound. */
export function sayFigure({
  stated,
  bound,
  unit,
  per,
  role,
}: Pick<Figure, "stated" | "bound" | "unit" | "per" | "role">): string {
  const words = bound && unit === DATE ? (DATE_RELATIONS[bound] ?? bound) : bound;
  return [words, sayAmount(stated, unit, per), role === "ago" && "ago"].filter(Boolean).join(" ");
}

/** How a figure stands to a limit: "under £6,000", "not between 18 and 24". */
export function sayRelation(limit: Limit, met: boolean): string {
  const amount = sayLimit(limit);
  const not = met ? "" : "not ";
  if (limit.role === "window") return `${not}within the last ${amount.replace(/^1 /, "")}`;
  if (!limit.bound) return `${not}between ${amount.replace(" to ", " and ")}`;
  const opposite = { "at most": "over", "at least": "under" } as const;
  const relations = limit.unit === DATE ? DATE_RELATIONS : RELATIONS;
  if (!met && (limit.bound === "at most" || limit.bound === "at least"))
    return `${relations[opposite[limit.bound]]} ${amount}`;
  return `${not}${relations[limit.bound] ?? limit.bound} ${amount}`;
}

/** A limit's own figure. */
export function sayLimit(limit: Limit): string {
  return sayAmount(limit.stated, limit.unit, limit.per);
}

function sayNumber(value: number, unit: Unit): string {
  const digits = unit.kind === "money" && Math.round(value * 100) % 100 !== 0 ? 2 : 0;
  return value.toLocaleString("en-GB", {
    minimumFractionDigits: digits,
    maximumFractionDigits: unit.kind === "time" ? 1 : 2,
  });
}

function sayDate({ low, high }: Span): string {
  const wholeMonths = partsOf(low)[2] === 1 && partsOf(high + 1)[2] === 1;
  const wholeYears = wholeMonths && partsOf(low)[1] === 1 && partsOf(high)[1] === 12;
  const format: Intl.DateTimeFormatOptions = {
    timeZone: "UTC",
    year: "numeric",
    month: wholeYears ? undefined : "long",
    day: wholeMonths ? undefined : "numeric",
  };
  return [...new Set([low, high].map((day) => dateOf(day).toLocaleDateString("en-GB", format)))].join(" to ");
}
