import { dayNumber, monthsFrom, partsOf } from "./calendar.ts";
import type { Span } from "./span.ts";

/** A date in a text. It has two readings when its year, or the order of its day and month, is open. */
export type DateMention = { start: number; end: number; readings: Span[] };

/** What a date is read against. `ahead` puts a date with no year in the future. */
export type Calendar = { today: number; locale?: string; ahead?: boolean };

const MONTHS = "january february march april may june july august september october november december".split(" ");
const MONTH = `(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")}|sept)\\b`;
const ORDINAL = "\\d{1,2}(?:st|nd|rd|th)?";
const YEAR = "(?:19|20)\\d\\d";
const MONTH_FIRST = /^(?:en-)?(?:US|PH)$/i;
const DAY_FIRST = /-(?:GB|UK|IE|AU|NZ|IN)$|^(?:fr-FR|de|es-ES|it|nl|pt|pl)\b/i;
const SEASONS: Record<string, number> = { spring: 3, summer: 6, autumn: 9, fall: 9, winter: 12 };
const SHIFTS: Record<string, number> = { last: -1, this: 0, next: 1, yesterday: -1, today: 0, tomorrow: 1 };

type Form = [pattern: string, read: (groups: string[], calendar: Calendar) => Span[]];

/** Ways to write a date. Where two start at the same place, the earlier row wins. */
const FORMS: Form[] = [
  [`(${YEAR})-(\\d\\d)-(\\d\\d)`, ([year, month, day]) => oneDay(Number(year), Number(month), Number(day))],
  ["(\\d{1,2})[/.-](\\d{1,2})[/.-](\\d{4}|\\d\\d)", numericDate],
  [`(\\d{1,2})/(${YEAR})`, ([month, year]) => (Number(month) > 12 ? [] : [monthsFrom(Number(year), Number(month), 1)])],
  [
    `((?:the )?${ORDINAL} (?:of )?${MONTH}|${MONTH} (?:the )?${ORDINAL}\\b)(?:,? (${YEAR}|(?:last|this|next) year))?`,
    namedDay,
  ],
  [
    `(${MONTH}|spring|summer|autumn|fall),? (?:of )?(${YEAR}|(?:last|this|next) year)`,
    ([name = "", year], { today }) => [monthsOf(name, yearOf(year, today))],
  ],
  [
    `(last |next |this |(?<=^|\\b(?:in|since|from|until|before|after|by|early|late|mid|of) ))(${MONTH}|spring|summer|autumn|winter)(?! (?:be|have|i)\\b)`,
    yearlessMonth,
  ],
  [
    "(last|this|next) (week|month|year)",
    ([shift = "", unit = ""], { today }) => [shifted(unit, SHIFTS[shift] ?? 0, today)],
  ],
  ["(yesterday|today|tomorrow)", ([word = ""], { today }) => oneDay(...partsOf(today + (SHIFTS[word] ?? 0)))],
  [
    "(?:last|on|since) (?:mon|tues|wednes|thurs|fri|satur|sun)day",
    (_, { today, ahead }) => [ahead ? { low: today, high: today + 7 } : { low: today - 13, high: today }],
  ],
  [`the (${YEAR})'?s`, ([year]) => [monthsFrom(Number(year), 1, 120)]],
  [
    `(?<=\\b(?:in|since|from|until|before|after|by|born|early|late|mid|between|${YEAR} (?:and|to)) (?:about |around )?)(${YEAR})(?! (?:a|per|pounds|dollars|hours|miles)\\b)`,
    ([year]) => [wholeYear(Number(year))],
  ],
];
const PATTERNS = FORMS.map(([pattern]) => new RegExp(`(?<![\\w£$€/.])(?:${pattern})(?![\\w%/])`, "g"));

/** The dates in a text whose figures are in digits, in order. An impossible date has no readings. */
export function findDates(text: string, calendar: Calendar): DateMention[] {
  const found = FORMS.flatMap(([, read], at) =>
    [...text.matchAll(PATTERNS[at] as RegExp)].map((match) => ({
      start: match.index,
      end: match.index + match[0].length,
      match,
      read,
    })),
  ).sort((a, b) => a.start - b.start);
  const dates: DateMention[] = [];
  for (const { start, end, match, read } of found) {
    if (start >= (dates.at(-1)?.end ?? 0)) dates.push({ start, end, readings: read(match.slice(1), calendar) });
  }
  return dates;
}

/** Whether a bare number could be a year. */
export function isYear({ low, high }: Span): boolean {
  return low >= 1900 && high < 2100;
}

/** The days of a year. */
export function wholeYear(year: number): Span {
  return monthsFrom(year, 1, 12);
}

function oneDay(year: number, month: number, day: number): Span[] {
  const number = dayNumber(year, month, day);
  return partsOf(number).join() === [year, month, day].join() ? [{ low: number, high: number }] : [];
}

function numericDate([first, second, digits = ""]: string[], { today, locale = "" }: Calendar): Span[] {
  const soon = partsOf(today)[0] + 5;
  const year = digits.length === 4 ? Number(digits) : soon - ((soon - Number(digits)) % 100);
  const dayFirst = oneDay(year, Number(second), Number(first));
  const monthFirst = oneDay(year, Number(first), Number(second));
  if (dayFirst.length > 0 && (DAY_FIRST.test(locale) || Number(first) === Number(second))) return dayFirst;
  return monthFirst.length > 0 && MONTH_FIRST.test(locale) ? monthFirst : [...dayFirst, ...monthFirst];
}

function namedDay([text = "", year]: string[], calendar: Calendar): Span[] {
  const [month, day] = [
    monthNumber(/[a-z]{3,}/.exec(text.replace(/\bthe\b/, ""))?.[0] ?? ""),
    Number(/\d+/.exec(text)),
  ];
  const inYear = (number: number): Span | undefined => oneDay(number, month, day)[0];
  return year ? oneDay(yearOf(year, calendar.today), month, day) : nearest(inYear, calendar);
}

function yearlessMonth([shift = "", name = ""]: string[], calendar: Calendar): Span[] {
  const inYear = (year: number): Span => monthsOf(name, year);
  if (shift === "this ") return [inYear(partsOf(calendar.today)[0])];
  const ahead = shift === "" ? calendar.ahead : shift === "next ";
  // "Last January", said in January, is not this month.
  const today = calendar.today + (shift === "" ? 0 : ahead ? 31 : -31);
  const spans = nearest(inYear, { today, ahead });
  // "Last June", said in October, is this year's June to some and last year's to others.
  const [year] = partsOf(calendar.today);
  return shift === "last " && spans[0]?.low === inYear(year).low ? [...spans, inYear(year - 1)] : spans;
}

function nearest(inYear: (year: number) => Span | undefined, { today, ahead }: Calendar): Span[] {
  const spans = [-2, -1, 0, 1].flatMap((shift) => inYear(partsOf(today)[0] + shift) ?? []);
  return ahead
    ? spans.filter((span) => span.high >= today).slice(0, 1)
    : spans.filter((span) => span.low <= today).slice(-1);
}

function monthNumber(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.slice(0, 3))) + 1;
}

function monthsOf(name: string, year: number): Span {
  return monthsFrom(year, SEASONS[name] ?? monthNumber(name), name in SEASONS ? 3 : 1);
}

function yearOf(text = "", today: number): number {
  return Number(text) || partsOf(today)[0] + (SHIFTS[text.slice(0, 4)] ?? 0);
}

function shifted(unit: string, shift: number, today: number): Span {
  const [year, month] = partsOf(today);
  if (unit === "year") return wholeYear(year + shift);
  if (unit === "month") return monthsFrom(year, month + shift, 1);
  // Day 0 was a Thursday, and weeks start on Monday.
  const monday = today - ((today + 3) % 7) + 7 * shift;
  return { low: monday, high: monday + 6 };
}
