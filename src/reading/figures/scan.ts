import { isContentWord } from "../../language/words.ts";
import { type Calendar, findDates } from "./dates.ts";
import { type Bound, boundAfter, boundBefore, type Span } from "./span.ts";
import { ANY_PERIOD, ANY_UNIT, DATE, NUMBER, periodOf, type Unit, unitOf } from "./units.ts";

/** A number or date in a text, with all that qualifies it. */
export type Figure = {
  /** Where it stands, with its bound, unit and period. */
  start: number;
  end: number;
  stated: Span;
  /** The second reading of a date that has two. */
  otherwise?: Span;
  bound?: Bound;
  unit: Unit;
  /** It has a currency sign before it. */
  signed?: boolean;
  /** The period of a rate. */
  per?: Unit;
  /** The words that a number with no unit counts: "dependent children". */
  noun?: string;
  /** Words between the amount and its period: "500 in rent a month". */
  gap?: string;
  /** How it is placed in time: "3 years old", "3 years ago", "in the last 3 years", "since May". */
  role?: "age" | "ago" | "window" | "since";
};

const VALUE = "\\d{1,12}(?:\\.\\d{1,4})?";
const SIGN = "us\\$|[£$€¥₹]|(?:gbp|usd|eur)(?= ?\\d)";
const ADJECTIVE = "(?:(?:full|whole|calendar|consecutive|continuous|complete|straight|qualifying) )?";
const AMOUNT = new RegExp(
  `(?<![\\w.:/])(?:(?:(?<sign>${SIGN}) ?)?(?<low>${VALUE})(?:(?: ?[-–] ?| to | or |(?<=between (?:the ages of )?[£$€]?${VALUE}) and )[£$€]?(?<high>${VALUE}))?(?<plus>\\+)?` +
    `|(?:an?|(?<=\\b(?:the|this) (?:last|past|previous|preceding) )(?=[a-z]))(?= ?${ADJECTIVE}(?:year|month|week|day|hour|fortnight|decade|mile|acre|hectare|kilo)\\b))` +
    `(?:[ -]?${ADJECTIVE}(?<unit>${ANY_UNIT}))?(?!\\d|:\\d|st\\b|nd\\b|rd\\b|th\\b| ?[ap]m\\b(?<!\\d{3} ?pm))`,
  "g",
);
const PERIOD = new RegExp(
  `^(?<gap>(?: (?!and |but |or |for |an? |as |my )[a-z']{1,15}){0,3}?) ?(?<![a-z](?=[a-z]))(?<period>${ANY_PERIOD})(?! ago)`,
);
const ROLE_AFTER = /^[ -](?:(?<age>old|of age)|(?<ago>ago|back))\b/;
const ROLES_BEFORE: [RegExp, Figure["role"]][] = [
  [/\b(?:(?:in|within|during|over|of) )?(?:the|this) (?:last|past|previous|preceding) $/, "window"],
  [/\b(?:aged?(?: of)?|(?:between )?the ages of|aged between) $/, "age"],
  [/\bsince (?:early |late |mid )?$/, "since"],
];
const CONTEXT = 60;

/** Every figure in a text whose figures are in digits, in order. */
export function scan(text: string, calendar: Calendar): Figure[] {
  const dates = findDates(text, calendar).filter(({ start }) => !text.startsWith("the last ", start - 4));
  const masked =
    dates.map(({ start, end }, at) => text.slice(dates[at - 1]?.end ?? 0, start) + "#".repeat(end - start)).join("") +
    text.slice(dates.at(-1)?.end ?? 0);
  const found = [
    ...dates.flatMap(({ start, end, readings: [stated, otherwise] }): Figure[] =>
      stated ? [{ start, end, stated, otherwise, unit: DATE }] : [],
    ),
    ...[...masked.matchAll(AMOUNT)].map(amountOf),
  ].sort((a, b) => a.start - b.start);
  const figures: Figure[] = [];
  for (const figure of found) {
    const last = figures.at(-1);
    // "A week" in "500 a week" was taken as that figure's period.
    if (last && figure.start < last.end) continue;
    if (last && joinsRange(text, last, figure))
      Object.assign(last, { end: figure.end, stated: { low: last.stated.low, high: figure.stated.high } });
    else figures.push(withWordsBefore(withWordsAfter(figure, text), text, last?.end ?? 0));
  }
  return figures;
}

function amountOf(match: RegExpExecArray): Figure {
  const { sign, low = "1", high = low, plus, unit } = match.groups ?? {};
  const stated = { low: Math.min(Number(low), Number(high)), high: Math.max(Number(low), Number(high)) };
  const figure: Figure = {
    start: match.index,
    end: match.index + match[0].length,
    stated,
    unit: unitOf(sign ?? unit) ?? NUMBER,
  };
  return {
    ...figure,
    signed: sign !== undefined,
    bound: plus ? "at least" : undefined,
    role: /^y\/?o$/.test(unit ?? "") ? "age" : undefined,
  };
}

function joinsRange(text: string, first: Figure, second: Figure): boolean {
  const opened = /\b(?:between|from) $/.test(text.slice(Math.max(0, first.start - 8), first.start));
  return opened && first.unit === second.unit && /^ (?:and|to) $/.test(text.slice(first.end, second.start));
}

function withWordsAfter(found: Figure, text: string): Figure {
  const figure = { ...found };
  const next = (): string => text.slice(figure.end, figure.end + CONTEXT);
  const takeBound = (): void => {
    const words = boundAfter(next());
    if (words) Object.assign(figure, { bound: words.bound, end: figure.end + words.length });
  };
  takeBound();
  if (figure.unit === DATE) return figure;
  const role = ROLE_AFTER.exec(next());
  if (role && figure.unit.kind === "time")
    Object.assign(figure, { role: role.groups?.age ? "age" : "ago", end: figure.end + role[0].length });
  const unit = figure.unit === NUMBER && figure.bound ? new RegExp(`^ (${ANY_UNIT})`).exec(next()) : null;
  if (unit) Object.assign(figure, { unit: unitOf(unit[1]), end: figure.end + unit[0].length });
  if (figure.unit === NUMBER) figure.noun = nounAt(next());
  const period = figure.role ? null : PERIOD.exec(next());
  const per = periodOf(period?.groups?.period);
  // "67 last year" is not a rate, and nor is "2 years a month".
  if (
    period &&
    per &&
    (figure.unit.kind === "time"
      ? figure.unit.size < per.size
      : figure.unit !== NUMBER || figure.stated.high > 120 || !/last|this/.test(period[0]))
  ) {
    figure.per = per;
    figure.gap = period.groups?.gap;
    figure.noun &&= nounAt(figure.gap ?? "");
    figure.end += period[0].length;
  }
  takeBound();
  return figure;
}

function nounAt(text: string): string | undefined {
  const words = /^(?: [a-z][a-z-]{0,20}){1,3}/.exec(text)?.[0].trim().split(" ") ?? [];
  const end = words.findIndex(
    (word) => (!isContentWord(word) && word !== "myself") || /^(?:per|next|last|now|since)$/.test(word),
  );
  return words.slice(0, end < 0 ? undefined : end).join(" ") || undefined;
}

function withWordsBefore(found: Figure, text: string, floor: number): Figure {
  const figure = { ...found };
  const previous = (): string => text.slice(Math.max(floor, figure.start - CONTEXT), figure.start);
  const takeRole = (): void => {
    const row = ROLES_BEFORE.find(([pattern]) => pattern.test(previous()));
    if (row) Object.assign(figure, { role: row[1], start: figure.start - (row[0].exec(previous())?.[0].length ?? 0) });
  };
  const words = boundBefore(previous(), figure.unit === DATE);
  if (words) {
    if (/\bage\b/.test(previous().slice(-words.length))) figure.role = "age";
    Object.assign(figure, { bound: figure.bound ?? words.bound, start: figure.start - words.length });
  }
  takeRole();
  return figure;
}
