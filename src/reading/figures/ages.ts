import type { Subject } from "../../domain/subject.ts";
import { PARTY_NOUNS } from "../people.ts";
import type { Mention } from "./mentions.ts";
import { type Owner, ownerNamed, SUBJECT } from "./owners.ts";
import { NUMBER } from "./units.ts";

const IS =
  "(?:'s|'re| is| are| was| will be|'ll be| (?:has |have |'ve )?(?:just |recently )?turn(?:s|ed)?| is turning|'s turning|,)";
const STILL = "(?: (?:now|only|just|still|already|currently|actually))? (?:an? )?";
const I_AM = new RegExp(
  `\\b(?:(?:i|he|she|we|they)(?:'m| am|'m turning| am turning|'ve turned|'ve just turned|${IS})|im|hes|shes|turn(?:ed|ing)|as|(?:i'm|im|i am|as) an? (?:[a-z]{1,15} )?(?:man|woman|bloke|lady|widow|widower|pensioner) of)${STILL}$`,
);
const NOUN_IS = new RegExp(`\\b(?:my|our|the|his|her) (?:[a-z]{1,15} ){0,2}?(?<noun>[a-z]{1,15})${IS}${STILL}$`);
const PERSON_BEFORE = new RegExp(`\\b(?<noun>${PARTY_NOUNS})(?:,? who)?(?:${IS}| of)?${STILL}$`);
const NOUN_AFTER =
  /^ (?!(?:so|and|who|was|here|lives|goes|at|in|is|has|to|now|next|last|this|today)\b)(?<noun>[a-z]{2,15})\b/;

/** Whose age a figure is, where its wording makes it one: "I'm 67", "my son, 12", "a 5-year-old car". */
export function ageHolder(mention: Mention, subject: Subject): Owner | undefined {
  const { before, after, role, unit, per, noun, stated, owner } = mention;
  const named = (pattern: RegExp, text: string): Owner | undefined => {
    const found = pattern.exec(text)?.groups?.noun;
    return found && ownerNamed(found, subject);
  };
  if (role === "age") {
    const child =
      /\b(?:have|got|with|my|our|for) (?:an? )?$/.test(before) &&
      !/^ (?!so|and|who|at|in|is|has|to|was|here|lives|goes)[a-z]/.test(after)
        ? "child"
        : undefined;
    if (I_AM.test(before)) return owner ?? SUBJECT;
    return (
      named(NOUN_AFTER, after) ??
      named(PERSON_BEFORE, before) ??
      named(NOUN_IS, before) ??
      child ??
      (before === "" ? owner : undefined)
    );
  }
  const bare = unit === NUMBER && !per && stated.high < 120 && !/s$|children|people|strong/.test(noun ?? "");
  if (!bare && !(unit.kind === "time" && !role && /^\W*$/.test(after))) return undefined;
  const opensWithAge = bare && before === "at " && /^ i(?:'m| am| still)\b/.test(after);
  return named(PERSON_BEFORE, before) ?? (I_AM.test(before) || opensWithAge ? owner : undefined);
}
