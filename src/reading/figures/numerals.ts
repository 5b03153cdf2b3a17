const ONES =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth".split(
    " ",
  );
const SMALL = new Map([
  ...ONES.map((word, at) => [word, at] as const),
  ...TENS.map((word, at) => [word, 20 + 10 * at] as const),
]);
const SCALES: Record<string, number> = {
  dozen: 12,
  hundred: 100,
  k: 1e3,
  grand: 1e3,
  thousand: 1e3,
  mil: 1e6,
  mn: 1e6,
  million: 1e6,
  bn: 1e9,
  billion: 1e9,
};

const DIGITS = "\\d{1,12}(?:\\.\\d{1,4})?";
const SCALE = Object.keys(SCALES).join("|");
const SMALL_WORD = `(?:${TENS.join("|")})(?:[ -](?:${ONES.slice(1, 10).join("|")}))?|${ONES.join("|")}`;
const MEASURE = "year|month|week|day|hour|fortnight|decade|mile";

type Rewrite = [RegExp, string | ((...groups: string[]) => string)];

/** Ways of saying a figure, rewritten in order until only digits are left. */
const REWRITES: Rewrite[] = [
  [/[’`]/g, "'"],
  [/\s*\n\s*/g, ". "],
  [/(?<=\d)(?:,| (?=000\b))(?=\d{3}(?!\d))/g, ""],
  [/ ?½| 1\/2\b/g, " and a half"],
  [/\bno[ -]one\b/g, "nobody"],
  [/\b(this|that|which|any|every|last|other|new|old|first|same|big|small) one\b/g, "$1 thing"],
  [/\bone (?=of |day i)/g, "some "],
  [/\b(?:six|6)[ -]figures?\b/g, "100000-999999"],
  [/\bfourty\b/g, "forty"],
  [
    new RegExp(
      `\\b(?:(twenty|thirty)[ -])?(${ORDINALS.join("|")})(?= (?:of )?(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)(?:[a-z]*ber|[a-z]*ary|ch|il|e|y|ust)?\\b)`,
      "g",
    ),
    (_, tens, word) =>
      `${(SMALL.get(tens ?? "") ?? 0) + (word === "thirtieth" ? 30 : ORDINALS.indexOf(word ?? "") + 1)}th`,
  ],
  [/\b(\d{1,2})[/-]([a-z]{3,9})[/-](?=\d{4}\b)/g, "$1 $2 "],
  [
    new RegExp(`\\b(?:${SMALL_WORD})\\b`, "g"),
    (words) => String(words.split(/[ -]/).reduce((sum, word) => sum + (SMALL.get(word) ?? 0), 0)),
  ],
  [/\b(\d{1,2})(?:, \d{1,2}){1,5},? or (\d{1,2})\b/g, "$1-$2"],
  [/\b(?:an? )?(\d{1,2})[ -]hour week\b/g, "$1 hours a week"],
  [/\b(?:don'?t|do not|doesn'?t|does not) ([a-z]{1,12}) (?=(?:more|less|fewer) than \D?\d)/g, "$1 no "],
  [/\bhad my (\d{1,3})(?:st|nd|rd|th) birthday\b/g, "turned $1"],
  [/(?<=\d) point (?=\d)/g, "."],
  [/\b(?:a )?couple (?:of )?(?=year|month|week|day|hour|mile|hundred|thousand|grand|kids|times)/g, "2 "],
  [/\b(?:a few|several) (?=year|month|week|day|hour|mile|hundred|thousand|grand)/g, "2-9 "],
  [/\bhalf an? (?=year|month|day|hour|mile|million|dozen)/g, "0.5 "],
  [/\b(?:a )?quarter of a (?=million|mile)/g, "0.25 "],
  [
    new RegExp(`\\b(?:an?|(${DIGITS})) (${MEASURE}|million|grand)s? and a half\\b`, "g"),
    (_, count, unit) => `${Number(count ?? 1) + 0.5} ${unit}`,
  ],
  [/\b(\d{1,6}) and a half\b/g, "$1.5"],
  [new RegExp(`\\ba (?=(?:${SCALE})\\b)`, "g"), "1 "],
  [new RegExp(`(?<=[£$€] ?${DIGITS}) ?m\\b`, "g"), " million"],
  // In "20 to 25k" the scale belongs to both ends.
  [
    new RegExp(
      `\\b(${DIGITS})( ?[-–] ?| to | or |(?<=between [£$€]?${DIGITS}) and )([£$€]?)(${DIGITS}) ?(${SCALE})\\b`,
      "g",
    ),
    (all, low, join, sign, high, scale) =>
      Number(low) < Number(high) ? `${low} ${scale}${join}${sign}${high} ${scale}` : all,
  ],
  [
    /\b(\d{1,2}) hundred(?: (?:and )?(\d{1,2})\b(?![.\d]))?/g,
    (_, hundreds, rest) => String(100 * Number(hundreds) + Number(rest ?? 0)),
  ],
  [
    /\b(\d{1,3}) thousand (?:and )?(\d{1,3})\b(?! (?:kid|child|year|hour|thousand))/g,
    (_, thousands, rest) => String(1e3 * Number(thousands) + Number(rest)),
  ],
  [
    new RegExp(`\\b(${DIGITS}) ?(${SCALE})\\b`, "g"),
    (_, count, scale) => String(Math.round(100 * Number(count) * (SCALES[scale ?? ""] ?? 1)) / 100),
  ],
  [
    /\b(\d{1,2}) ?(?:years?|yrs?),? (?:and )?(\d{1,2}) ?months?\b/g,
    (_, years, months) => `${12 * Number(years) + Number(months)} months`,
  ],
  [
    /\b(\d{1,2}) ?(?:hours?|hrs?|h),? ?(?:and )?(\d{1,2}) ?(?:minutes?|mins?)\b/g,
    (_, hours, minutes) => `${60 * Number(hours) + Number(minutes)} minutes`,
  ],
  [
    /\b(?:in my )?(early|mid|late)[ -](twent|thirt|fort|fift|sixt|sevent|eight|ninet)ies\b|\bin (?:my|his|her|their) (twent|thirt|fort|fift|sixt|sevent|eight|ninet)ies\b/g,
    (_, part, tens, whole) => decade(part, SMALL.get(`${tens ?? whole}y`) ?? 0),
  ],
  [
    /\b(?:in my )?(early|mid|late)[ -]([2-9]0)'?s\b|\bin (?:my|his|her|their) ([2-9]0)'?s\b/g,
    (_, part, tens, whole) => decade(part, Number(tens ?? whole)),
  ],
  [/\b(?<!-)(?:a pair of |a set of )?twins\b(?! are)/g, "2 children"],
  [/\btriplets\b(?! are)/g, "3 children"],
  [/\b(?:(?:just|only) (?:me|myself)\b(?! and|,? (?:my|the))|(?<=\blive )(?:alone|on my own|by myself))/g, "1 myself"],
  [/\b(?:family|household|team) of (\d{1,2})\b|\b(\d{1,2}) of us\b/g, (_, one, other) => `${one ?? other} people`],
  [
    /\b(?:no|(?:don't|dont|do not|haven't|havent) (?:have |got )?any) (?=(?:savings|income|kids|children|employees|staff)\b)/g,
    "0 ",
  ],
  [
    /(?<=^|[,.] |\b(?:have|got|earn) )(?:none|nothing|nil|zilch|nada|not a (?:penny|cent|bean|dime))(?: at all| whatsoever)?(?=$|[,.!]| saved| in savings)/g,
    "0",
  ],
  [
    /\b(?:me|myself)(?:(?:,|,? and| plus) (?:(?:my|our|the) )?(?:\d{1,2} (?:kids|children)|wife|husband|partner|son|daughter|baby|mum|mom|dad)){1,8}(?=$|[.!])/g,
    household,
  ],
  [
    /(?<=^|\b(?:own|about|over|under|than|nearly) )(half|a third|a quarter|a fifth|a tenth|2 thirds|3 quarters)(?=$|[,.!]| of (?:it|the))/g,
    (words) => `${FRACTIONS[words]}%`,
  ],
  [/\b(once|twice)\b(?=$|[,.!]| (?:a|per|in|this|last) )/g, (word) => (word === "once" ? "1 times" : "2 times")],
];

const FRACTIONS: Record<string, number> = {
  half: 50,
  "a third": 33.33,
  "a quarter": 25,
  "a fifth": 20,
  "a tenth": 10,
  "2 thirds": 66.67,
  "3 quarters": 75,
};
const DECADE_PARTS: Record<string, [number, number]> = { early: [0, 4], mid: [3, 7], late: [6, 9] };

function household(members: string): string {
  const counts = members.split(/, and |, | and | plus /).map((member) => Number(/\d+/.exec(member) ?? 1));
  return `${counts.reduce((sum, count) => sum + count)} people`;
}

function decade(part: string | undefined, tens: number): string {
  const [from, to] = DECADE_PARTS[part ?? ""] ?? [0, 9];
  return `aged ${tens + from}-${tens + to}`;
}

/** A text in lower case with every figure in plain digits: "Two and a half grand" gives "2500". */
export function inDigits(text: string): string {
  const tidy = text
    .toLowerCase()
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
  return REWRITES.reduce((result, [pattern, to]) => result.replace(pattern, to as string), tidy);
}
