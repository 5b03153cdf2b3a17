import { elapsed } from "./calendar.ts";
import { isYear, wholeYear } from "./dates.ts";
import type { Limit } from "./limit.ts";
import type { Mention } from "./mentions.ts";
import { type Phrase, phrase } from "./phrase.ts";
import { bounded, HAIR, mapSpan, type Span } from "./span.ts";
import { DATE, DAY, factor, MONTH, NUMBER, type Unit, WEEK, YEAR } from "./units.ts";
import { sayAmount, sayFigure, sayLimit } from "./wording.ts";

/** A figure in a limit's own terms, with how it was said and, if that differs, what it comes to. */
export type Converted = { span: Span; said: Phrase; as?: Phrase };

/** Why a figure cannot be put in a limit's terms. */
export type Obstacle = { why: Phrase };

/** A sum this large, with no period, is taken as yearly. */
const YEARLY_FROM = 5000;
/** A bare sum this many times off the limit may be for another period. */
const OTHER_PERIOD = 8;
/** Against a limit this large, people say "450" for 450,000. */
const SHORTHAND_FROM = 100_000;
/** Months differ in length by about this many days. */
const MONTH_SLACK = 1.5;
const COMING = /\b(?:turning|will be|will turn)\b|'ll (?:be|turn)\b/;
const LATER = /^ (?:next|in|on|this|soon|tomorrow)\b/;

/** Puts a figure in a limit's unit and period. `asked` is the limit that it was given in reply to. */
export function convert(mention: Mention, limit: Limit, today: number, asked?: Limit): Converted | Obstacle {
  const wantsTime = limit.unit === DATE || limit.unit.kind === "time";
  if (wantsTime && !limit.per && !limit.window && mention.unit === NUMBER && isYear(mention.stated)) {
    const stated = { low: wholeYear(mention.stated.low).low, high: wholeYear(mention.stated.high).high };
    return fromDate({ ...mention, unit: DATE, stated }, limit, today);
  }
  if (mention.unit === DATE) return fromDate(mention, limit, today);
  if (limit.measure === "age" || limit.measure === "birth") return fromAge(mention, limit, today, asked);
  if (limit.unit === DATE) return toDate(mention, spanOf(mention), mention.unit, today);
  const unit = mention.unit === NUMBER ? (asked ?? limit).unit : mention.unit;
  const said = sayFigure({ ...mention, unit, per: mention.per ?? asked?.per });
  if (unit.kind === "money" && unit !== limit.unit)
    return { why: phrase("working.currency", { figure: said, limit: sayLimit(limit) }) };
  const shorthand =
    unit.kind === "money" &&
    mention.unit === NUMBER &&
    !mention.per &&
    mention.stated.low > 0 &&
    mention.stated.high < 1000;
  if (shorthand && limit.stated.high >= SHORTHAND_FROM) return { why: phrase("working.thousands", { figure: said }) };
  const rate = rateFactor({ ...mention, unit }, limit, asked);
  if (typeof rate !== "number") return rate;
  const times = rate * factor(unit, limit.unit);
  const span = withSlack(
    mapSpan(spanOf(mention, limit), (value) => value * times),
    unit,
    limit.unit,
  );
  const as =
    times === 1
      ? undefined
      : sayFigure({
          ...mention,
          stated: mapSpan(mention.stated, (value) => value * times),
          unit: limit.unit,
          per: limit.per,
        });
  // A rate gives a total over a window only if it held throughout.
  const partial =
    limit.window && mention.per && mention.per !== YEAR && !/\b(?:all|whole|full) year\b|\byears\b/.test(mention.after);
  return { span: partial ? { ...span, low: 0 } : span, said, as };
}

function spanOf(mention: Mention, limit?: Limit): Span {
  if (mention.noun === "myself" && limit?.topics.every(({ name }) => name === "staff")) return { low: 0, high: 1 };
  // "Two years ago" is rounded down.
  if (mention.role === "ago" && !mention.bound) return { ...mention.stated, high: mention.stated.high * 1.05 };
  // "It will be a year next month" is not yet a year.
  const soon = limit?.sinceStart && mention.unit.kind === "time" && /^ next (?:week|month)/.test(mention.after);
  const span = bounded(mention.stated, soon ? "just under" : mention.bound);
  return { ...span, low: Math.max(0, span.low) };
}

function withSlack(span: Span, from: Unit, to: Unit): Span {
  if (![from, to].includes(DAY) || ![from, to].includes(MONTH)) return span;
  const slack = MONTH_SLACK * factor(DAY, to);
  return { low: span.low - slack, high: span.high + slack };
}

function rateFactor(mention: Mention, limit: Limit, asked?: Limit): number | Obstacle {
  const said = sayFigure(mention);
  const money = limit.unit.kind === "money";
  const recurring = limit.topics.some((topic) => topic.recurring);
  const yearly = (sum: number): Unit | undefined => (money && recurring && sum >= YEARLY_FROM ? YEAR : undefined);
  if (limit.window && !limit.per)
    return mention.per ? limit.window.stated.high * factor(limit.window.unit, mention.per) : 1;
  const to = limit.per ?? yearly(limit.stated.high);
  if (mention.stated.high === 0) return 1;
  if (!to) return mention.per && mention.per !== YEAR ? { why: phrase("working.time", { figure: said }) } : 1;
  const from = mention.per ?? (asked ? (asked.per ?? to) : money ? yearly(mention.stated.high) : to);
  const ratio = mention.stated.high / (asked ?? limit).stated.high;
  const implausible =
    money &&
    !mention.per &&
    asked &&
    (from === YEAR ? ratio < 1 / OTHER_PERIOD && !yearly(mention.stated.high) : ratio > OTHER_PERIOD);
  if (!from || implausible) return { why: phrase("working.period", { figure: said }) };
  // Nobody works every hour or every day, so such a rate does not scale.
  if (from !== to && Math.min(from.size, to.size) < WEEK.size) return { why: phrase("working.time", { figure: said }) };
  return factor(to, from);
}

function fromDate(mention: Mention, limit: Limit, today: number): Converted | Obstacle {
  const span = bounded(mention.stated, mention.bound, 20 * (mention.stated.high - mention.stated.low + 1));
  const date = sayFigure(mention);
  if (limit.unit === DATE) return { span, said: date };
  if (span.low > today) return { why: phrase("working.future", { date }) };
  const time = {
    low: elapsed(Math.min(span.high, today), today, limit.unit),
    high: elapsed(span.low, today, limit.unit),
  };
  const whole = mapSpan(time, (value) => Math.floor(value + HAIR));
  if (limit.measure !== "age")
    return { span: time, said: phrase("working.since", { date }), as: sayAmount(time, limit.unit) };
  const born = mention.bound ? date : phrase(span.low === span.high ? "relation.on" : "relation.in", { date });
  return { span: whole, said: phrase("working.born", { when: born }), as: sayAmount(whole, limit.unit) };
}

function fromAge(mention: Mention, limit: Limit, today: number, asked?: Limit): Converted {
  const unit = mention.unit !== NUMBER ? mention.unit : asked?.measure === "age" && !mention.ageOf ? asked.unit : YEAR;
  const coming =
    COMING.test(mention.before) || (LATER.test(mention.after) && !/\b(?:turned|was)\b/.test(mention.before));
  const stated = coming && limit.tense === "present" ? ageBefore(mention) : mention.stated;
  const age = { ...mention, stated, unit };
  const span = mention.bound === "just under" ? mapSpan(stated, (value) => value - 1) : bounded(stated, mention.bound);
  if (limit.unit === DATE) return toDate({ ...age, role: "age" }, { low: span.low, high: span.high + 1 }, unit, today);
  const inUnit = mapSpan(span, (value) => value * factor(unit, limit.unit));
  // Ages count whole units: someone of 17 and a half is 17.
  return { span: mention.bound ? inUnit : mapSpan(inUnit, (value) => Math.floor(value + HAIR)), said: sayFigure(age) };
}

/** The age today of someone who will reach the stated age. */
function ageBefore({ stated, after }: Mention): Span {
  const years = Number(/^ in (\d+) years/.exec(after)?.[1] ?? (/^ (?:next year|in \d{4})/.test(after) ? 1.5 : 1));
  return { low: stated.low - Math.ceil(years), high: stated.high - Math.floor(years) };
}

function toDate(mention: Mention, ago: Span, unit: Unit, today: number): Converted {
  const slack = mention.role === "ago" ? unit.size / 2 : 0;
  const back = (count: number): number => today - Math.min(count * unit.size, 200 * YEAR.size);
  const span = {
    low: Math.round(back(ago.high) - slack),
    high: Math.round(Math.min(today, back(Math.max(0, ago.low)) + slack)),
  };
  const said = sayFigure({ ...mention, unit });
  return {
    span,
    said: mention.role === "ago" ? said : phrase("working.birthDate", { age: said }),
    as: sayAmount(span, DATE),
  };
}
