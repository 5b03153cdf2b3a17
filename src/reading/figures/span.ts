/** The values that a figure may have, or that a limit allows. Both ends are included. */
export type Span = { low: number; high: number };

/** How a number is qualified. */
export type Bound = "under" | "over" | "at most" | "at least" | "about" | "just under" | "just over";

/** Stands between an exclusive bound and the first value that it allows. */
export const HAIR = 1e-6;
const ROUNDING = 1e-8;
const ABOUT = 0.05;
const NEAR = 0.1;

const MORE = "more|greater|higher|older|longer|bigger|larger|later|further|farther|heavier|taller";
const LESS = "less|fewer|lower|younger|shorter|smaller|earlier|lighter|closer";
const SLIGHTLY = "(?:just|a bit|a little|slightly|a touch|a shade|barely) ";

/** Words before a number that bound it. The row that starts earliest wins. */
const BEFORE: [string, Bound][] = [
  [
    `${SLIGHTLY}(?:under|below|less than|shy of|short of)|nearly|almost|not quite|coming up (?:to|on)|pushing|going on`,
    "just under",
  ],
  [`${SLIGHTLY}(?:over|above|more than|past)`, "just over"],
  [
    `not? (?:${MORE}) than|not (?:over|above|exceeding)|at most|(?<!(?:gone|went|it|put) )up to(?: and including)?|(?:a )?max(?:imum)?(?: of)?|(?:at|on|equal to) or (?:below|under|before|less than)|(?:${LESS}) than or equal to|within|by(?= date)|≤|<=`,
    "at most",
  ],
  [
    `not? (?:${LESS}) than|not (?:under|below)|at least|(?:a )?min(?:imum)?(?: of)?|(?:at|on|equal to) or (?:above|over|after|more than)|(?:${MORE}) than or equal to|reached|≥|>=`,
    "at least",
  ],
  [`(?:${LESS}) than|under|below|not (?:yet|even)|(?:before|prior to)(?= date| age)|<`, "under"],
  [`(?:${MORE}) than|over|above|exceed(?:s|ed|ing)?|in excess of|upwards of|beyond|after(?= date| age)|>`, "over"],
  ["about|around|roughly|approx(?:imately|\\.)?|circa|maybe|probably|close to|something like|~", "about"],
];

/** Words after a number that bound it. */
const AFTER: [string, Bound][] = [
  [
    `(?:or|and) (?:${MORE}|over|above|after|up)(?! than| \\d)|\\+|plus(?=$|[,.?])|onwards|at least(?! \\d)|minimum`,
    "at least",
  ],
  [`(?:or|and) (?:${LESS}|under|below|before)(?! than| \\d)|at (?:the )?most|max(?:imum)?|tops`, "at most"],
  ["-?ish|or so|or thereabouts|give or take|roughly|-?odd", "about"],
  ["and a bit", "just over"],
];

const BEFORE_PATTERN = new RegExp(
  `(?<![a-z])(?:${BEFORE.map(([words]) => `(${words})`).join("|")}) ?(?:date |(?:the )?age (?:of )?)?$`,
);
const AFTER_PATTERN = new RegExp(`^ ?(?:${AFTER.map(([words]) => `(${words})`).join("|")})(?![a-z])`);

/** A bound and how many characters say it. */
export type BoundWords = { bound: Bound; length: number };

/** The bound that a text ends with. Some words bound only a date: "before", "by". */
export function boundBefore(text: string, ofDate: boolean): BoundWords | undefined {
  const marker = ofDate ? "date " : "";
  const found = boundIn(BEFORE_PATTERN.exec(text.slice(-40) + marker), BEFORE);
  return found && { ...found, length: found.length - marker.length };
}

/** The bound that a text starts with. */
export function boundAfter(text: string): BoundWords | undefined {
  return boundIn(AFTER_PATTERN.exec(text), AFTER);
}

function boundIn(match: RegExpExecArray | null, rows: [string, Bound][]): BoundWords | undefined {
  const bound = match && rows[match.slice(1).findIndex(Boolean)]?.[1];
  return bound ? { bound, length: match[0].length } : undefined;
}

/** The values that a bound on a stated span leaves open. `scale` is what "about" is a share of. */
export function bounded({ low, high }: Span, bound: Bound | undefined, scale = high): Span {
  switch (bound) {
    case "under":
      return { low: -Infinity, high: low - HAIR };
    case "over":
      return { low: high + HAIR, high: Infinity };
    case "at most":
      return { low: -Infinity, high };
    case "at least":
      return { low, high: Infinity };
    case "about":
      return { low: low - ABOUT * scale, high: high + ABOUT * scale };
    case "just under":
      return { low: low - NEAR * scale, high: low - HAIR };
    case "just over":
      return { low: high + HAIR, high: high + NEAR * scale };
    default:
      return { low, high };
  }
}

/** The span with both ends put through a function that keeps their order. */
export function mapSpan({ low, high }: Span, change: (value: number) => number): Span {
  return { low: change(low), high: change(high) };
}

/** Whether every value of a span is allowed (true), none is (false), or only some are. */
export function fits(span: Span, allowed: Span): boolean | undefined {
  if (span.low >= allowed.low - ROUNDING && span.high <= allowed.high + ROUNDING) return true;
  return span.high < allowed.low - ROUNDING || span.low > allowed.high + ROUNDING ? false : undefined;
}
