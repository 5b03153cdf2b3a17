import { PARTY_NOUNS } from "../people.ts";
import type { Subject } from "../subject.ts";
import type { Calendar } from "./dates.ts";
import { inDigits } from "./numerals.ts";
import { type Owner, ownerIn, ownerNamed } from "./owners.ts";
import { type Figure, scan } from "./scan.ts";
import { tellingStems } from "./topics.ts";
import { DATE, NUMBER } from "./units.ts";

/** A figure in what a person said, with what its clause says about it. */
export type Mention = Figure & {
  owner: Owner | undefined;
  /** The clause's words before the figure and after it. */
  before: string;
  after: string;
  /** The stems of its clause, and of its whole sentence. */
  stems: string[];
  sentenceStems: string[];
  /** Whose age it is, where the wording makes it an age. */
  ageOf?: Owner;
};

/** A figure's clause is read this far to each side. */
const REACH = 160;
const SENTENCE_END = /(?<=[.!?;])(?<!approx\.|p\.a\.) /;
const CLAUSE_END = /[,:(](?! who) ?| - | (?:and|but|so|plus|while|whereas|because|though|although|which) (?!(?<=\bmy (?:wife|husband|partner) and )i\b|(?<=\bme and ))| (?=with [£$€]?\d)/g;
const CORRECTION = /^.*\b(?:i meant?|make that|scratch that|no wait|correction)\b(?=.{0,30}\d)/;
const IS = "(?:'s|'re| is| are| was| will be|'ll be| (?:has |have |'ve )?(?:just |recently )?turn(?:s|ed)?| is turning|'s turning|,)";
const STILL = "(?: (?:now|only|just|still|already|currently|actually))? (?:an? )?";
const I_AM = new RegExp(`\\b(?:(?:i|he|she|we|they)(?:'m| am|'m turning| am turning|'ve turned|'ve just turned|${IS})|im|hes|shes|turn(?:ed|ing)|as)${STILL}$`);
const NOUN_IS = new RegExp(`\\b(?:my|our|the|his|her) (?:[a-z]{1,15} ){0,2}?(?<noun>[a-z]{1,15})${IS}${STILL}$`);
const PERSON_BEFORE = new RegExp(`\\b(?<noun>${PARTY_NOUNS})(?:,? who)?(?:${IS}| of)?${STILL}$`);
const NOUN_AFTER = /^ (?!(?:so|and|who|at|in|is|has|to|now|next|last|this|today)\b)(?<noun>[a-z]{2,15})\b/;

/** The figures in a message. Of a message that corrects itself, only the correction is read. */
export function mentionsIn(message: string, subject: Subject, calendar: Calendar): Mention[] {
  const text = inDigits(message).replace(CORRECTION, "");
  const mentions: Mention[] = [];
  let owner: Owner | undefined;
  for (const sentence of text.split(SENTENCE_END)) {
    const figures = scan(sentence, calendar);
    const sentenceStems = [...new Set(tellingStems(sentence))];
    let listed: Mention | undefined;
    for (const { start, end, inside } of clausesOf(sentence, figures)) {
      const previous = owner;
      owner = ownerIn(sentence.slice(start, end), subject, owner);
      for (const figure of inside) {
        const before = sentence.slice(Math.max(start, figure.start - REACH), figure.start);
        const after = sentence.slice(figure.end, Math.min(end, figure.end + REACH));
        const gap = /\d[\d.]* ?\S*(.*)/.exec(sentence.slice(figure.start, figure.end))?.[1] ?? "";
        const stems = tellingStems(`${before} ${figure.unit === DATE ? "" : gap} ${figure.noun ?? ""} ${after}`);
        const mention: Mention = { ...figure, before, after, stems, sentenceStems, owner: ownerIn(before, subject) ? ownerIn(before, subject, previous) : owner };
        // In "my kids are 5 and 9" the 9 is read as the 5 was.
        const continues = listed?.ageOf && before === "" && figure.unit === listed.unit && !figure.noun && figure.start - listed.end <= 6;
        mention.ageOf = continues ? listed?.ageOf : ageHolder(mention, subject);
        mentions.push(mention);
        listed = mention;
      }
    }
  }
  return mentions;
}

type Clause = { start: number; end: number; inside: Figure[] };

function clausesOf(sentence: string, figures: Figure[]): Clause[] {
  const clauses: Clause[] = [];
  let [start, first, next] = [0, 0, 0];
  for (const { index, 0: joint } of [...sentence.matchAll(CLAUSE_END), { index: sentence.length, 0: "" }]) {
    while ((figures[next]?.end ?? Infinity) <= index) next++;
    const withinFigure = (figures[next]?.start ?? Infinity) <= index;
    if (withinFigure) continue;
    clauses.push({ start, end: index, inside: figures.slice(first, next) });
    [start, first] = [index + joint.length, next];
  }
  return clauses;
}

function ageHolder(mention: Mention, subject: Subject): Owner | undefined {
  const { before, after, role, unit, per, noun, stated, owner } = mention;
  const named = (pattern: RegExp, text: string): Owner | undefined => {
    const found = pattern.exec(text)?.groups?.noun;
    return found && ownerNamed(found, subject);
  };
  if (role === "age") {
    const child = /\b(?:have|got|with|my|our|for) (?:an? )?$/.test(before) && !/^ (?!so|and|who|at|in|is|has|to)[a-z]/.test(after) ? "child" : undefined;
    if (I_AM.test(before)) return owner;
    return named(NOUN_AFTER, after) ?? named(PERSON_BEFORE, before) ?? named(NOUN_IS, before) ?? child ?? (before === "" ? owner : undefined);
  }
  const bare = unit === NUMBER && !per && stated.high < 120 && !/s$|children|people/.test(noun ?? "");
  if (!bare && !(unit.kind === "time" && !role && /^\W*$/.test(after))) return undefined;
  return named(PERSON_BEFORE, before) ?? (I_AM.test(before) ? owner : undefined);
}
