/** What a figure measures. A `number` has no unit: it is a count, an age, or whatever was asked for. */
export type Kind = "money" | "time" | "distance" | "weight" | "area" | "percent" | "date" | "number";

export type Unit = {
  kind: Kind;
  /** The singular name, or a currency's sign. Money in no stated currency has none. */
  name: string;
  /** In days, metres, kilograms or square metres. */
  size: number;
  /** How many make a year, by the convention of pay and rent. */
  perYear?: number;
};

const time = (name: string, size: number, perYear: number): Unit => ({ kind: "time", name, size, perYear });
const unit = (kind: Kind, name: string, size = 1): Unit => ({ kind, name, size });

export const HOUR = time("hour", 1 / 24, 8760);
export const DAY = time("day", 1, 365);
export const WEEK = time("week", 7, 52);
export const MONTH = time("month", 365.25 / 12, 12);
export const YEAR = time("year", 365.25, 1);
export const NUMBER = unit("number", "");
export const DATE = unit("date", "");
export const POUND = unit("weight", "pound", 0.453592);
const METRE = unit("distance", "metre");
/** A bare "m": metres, or millions where money is asked for. */
export const M: Unit = { ...METRE };
const FORTNIGHT = time("fortnight", 14, 26);
const QUARTER = time("quarter", 365.25 / 4, 4);

/** How each unit is written, as a pattern. The first row that fits wins. */
const SPELLINGS: [string, Unit][] = [
  ["£|pounds?(?! (?:of food|per square))|quid|gbp", unit("money", "£")],
  ["us\\$|\\$|dollars?|bucks|usd", unit("money", "$")],
  ["€|euros?|eur", unit("money", "€")],
  ["¥|yen", unit("money", "¥")],
  ["₹|rupees", unit("money", "₹")],
  ["crowns|kronor|kroner", unit("money", "crown")],
  ["pesos", unit("money", "peso")],
  ["francs|chf", unit("money", "franc")],
  ["%|per ?cent|pct", unit("percent", "%")],
  ["minutes?|mins?", time("minute", 1 / 1440, 525600)],
  ["hours?|hrs?|h", HOUR],
  ["days?|nights?", DAY],
  ["weeks?|wks?", WEEK],
  ["fortnights?", FORTNIGHT],
  ["months?|mths?|mos?", MONTH],
  ["years?|yrs?|y/?o|y", YEAR],
  ["decades?", time("decade", 3652.5, 0.1)],
  ["square (?:metre|meter)s?|sq ?m|m2|m²", unit("area", "square metre")],
  ["square f[eo]{2}t|sq ?ft", unit("area", "square foot", 0.092903)],
  ["acres?", unit("area", "acre", 4046.86)],
  ["hectares?|ha", unit("area", "hectare", 1e4)],
  ["miles?|mi", unit("distance", "mile", 1609.344)],
  ["kilomet(?:re|er)s?|kms?", unit("distance", "kilometre", 1000)],
  ["centimet(?:re|er)s?|cm", unit("distance", "centimetre", 0.01)],
  ["met(?:re|er)s?", METRE],
  ["m", M],
  ["yards?|yds?", unit("distance", "yard", 0.9144)],
  ["f[eo]{2}t|ft", unit("distance", "foot", 0.3048)],
  ["inch(?:es)?", unit("distance", "inch", 0.0254)],
  ["kilo(?:gram)?s?|kgs?", unit("weight", "kilogram")],
  ["grams?|g", unit("weight", "gram", 0.001)],
  ["tonnes?", unit("weight", "tonne", 1000)],
  ["lbs?", POUND],
  ["stone", unit("weight", "stone", 6.35029)],
];

const EACH = "(?:an?|per|each|every|/) ?(?:calendar |tax )?";

/** How each period of a rate is written. */
const PERIODS: [string, Unit][] = [
  [`${EACH}(?:hour|hr|h)|hourly|p/?h`, HOUR],
  [`${EACH}(?:day|night)|daily`, DAY],
  [`${EACH}(?:fortnight|2 weeks|other week)|fortnightly|bi-?weekly`, FORTNIGHT],
  ["every 4 weeks|4[ -]weekly", time("4 weeks", 28, 13)],
  [`${EACH}(?:week|wk|w)|weekly|p/?w|in (?:the|a|any) week`, WEEK],
  [`${EACH}(?:month|mth|mo|m)|monthly|pcm|p/?m`, MONTH],
  [`${EACH}quarter|quarterly`, QUARTER],
  [
    `${EACH}(?:year|yr|annum|y)|yearly|annual(?:ly)?|p[./]?a|(?:in the |for the )?(?:last|this|past|previous) (?:tax )?year`,
    YEAR,
  ],
];

const alternatives = (rows: [string, Unit][]): string => `(?:${rows.map(([pattern]) => pattern).join("|")})(?![a-z])`;
const lookUp = (rows: [string, Unit][]): ((text: string | undefined) => Unit | undefined) => {
  const compiled = rows.map(([pattern, found]) => [new RegExp(`^(?:${pattern})$`), found] as const);
  return (text) => compiled.find(([pattern]) => pattern.test(text ?? ""))?.[1];
};

/** A pattern for any unit. */
export const ANY_UNIT: string = alternatives(SPELLINGS);
/** A pattern for any period, such as "a week" or "pcm". */
export const ANY_PERIOD: string = alternatives(PERIODS);
/** The unit that `ANY_UNIT` matched. */
export const unitOf = lookUp(SPELLINGS);
/** The period that `ANY_PERIOD` matched. */
export const periodOf = lookUp(PERIODS);

/** The period that words before a figure give it: "my monthly income is". */
export function periodBefore(text: string): Unit | undefined {
  return periodOf(
    /\b(?:(?:hour|dai|week|fortnight|month|quarter|year)ly|annual(?:ly)?|(?:per|each|every) (?:week|month|year))\b/.exec(
      text,
    )?.[0],
  );
}

/** How many of `to` make one of `from`. A year is 52 weeks, as people count it. */
export function factor(from: Unit, to: Unit): number {
  const byCalendar = from.perYear && to.perYear && Math.max(from.size, to.size) >= MONTH.size;
  return byCalendar ? (to.perYear ?? 1) / (from.perYear ?? 1) : from.size / to.size;
}
