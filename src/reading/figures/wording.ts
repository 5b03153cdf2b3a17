import { dateOf, partsOf } from "./calendar.ts";
import type { Limit } from "./limit.ts";
import { type Phrase, phrase } from "./phrase.ts";
import type { Figure } from "./scan.ts";
import type { Bound, Span } from "./span.ts";
import { DATE, HOUR, type Unit } from "./units.ts";

/** How a figure is said to stand to a bound, as keys under `relation` in the wording. */
const RELATIONS: Record<"amount" | "date", Partial<Record<Bound, string>>> = {
  amount: { under: "under", over: "over", "at most": "atMost", "at least": "atLeast" },
  date: { under: "before", over: "after", "at most": "noLater", "at least": "noEarlier" },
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
}: Pick<Figure, "stated" | "bound" | "unit" | "per" | "role">): Phrase {
  const amount = sayAmount(stated, unit, per) + (role === "ago" ? " ago" : "");
  if (!bound) return amount;
  return unit === DATE ? sayBound(bound, unit, amount) : `${bound} ${amount}`;
}

/** How a figure stands to a limit: "under £6,000", "not between 18 and 24". */
export function sayRelation(limit: Limit, met: boolean): Phrase {
  const { bound, unit, role } = limit;
  const amount = sayLimit(limit);
  const signed = (relation: Phrase): Phrase => (met ? relation : phrase("relation.not", { relation }));
  if (role === "window") return signed(phrase("relation.within", { amount: amount.replace(/^1 /, "") }));
  if (!bound) {
    const [low = "", high] = amount.split(" to ");
    return signed(high ? phrase("relation.between", { low, high }) : amount);
  }
  if (!met && bound === "at most") return sayBound("over", unit, amount);
  if (!met && bound === "at least") return sayBound("under", unit, amount);
  return signed(sayBound(bound, unit, amount));
}

function sayBound(bound: Bound, unit: Unit, amount: string): Phrase {
  const key = RELATIONS[unit === DATE ? "date" : "amount"][bound];
  return key ? phrase(`relation.${key}`, { amount }) : `${bound} ${amount}`;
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
