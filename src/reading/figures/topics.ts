import { contentWords } from "../../language/words.ts";
import type { Kind } from "./units.ts";

/** A quantity that people name in many ways. */
export type Topic = { name: string; kind: Kind; stems: Set<string>; recurring: boolean };

/** Each topic with its words. A `*` marks money that comes round every week, month or year. */
const TOPICS: Partial<Record<Kind, Record<string, string>>> = {
  money: {
    savings:
      "savings save saved capital bank isa assets investments aside stashed account building society bonds shares cash nest egg tucked",
    "income*": "income benefits earn earnings earned salary wage wages make making bring bringing paycheck gross",
    "rent*": "rent",
    "mortgage*": "mortgage",
    "pension*": "pension",
    "turnover*": "turnover revenue sales takings",
    "profit*": "profit",
    "bills*": "bill bills childcare groceries",
    debt: "debt owe owing arrears loan overdraft borrowed",
    price: "worth value valued price cost buy purchase sell quote quoted",
  },
  time: {
    residence: "live lived living reside resided resident residence moved arrived",
    work: "work worked job employed employer employee employment service company firm shifts staff hired",
    joblessness: "unemployed jobless redundant laid",
    marriage: "married marriage wed wedding",
    care: "care caring carer look",
    study: "study course classes student enrolled",
    absence: "abroad away overseas outside absence absent trip holiday",
    trading: "trading traded operating operation business running founded established opened",
    illness: "sick ill illness unwell",
    pregnancy: "pregnant pregnancy along",
    purchase: "buy purchase closed closing exchanged keys",
    submission: "submit submitted send file filed posted mailed lodged applied application claimed",
    death: "death passed funeral",
  },
  number: {
    children: "child children kid kids son daughter boy girl dependant dependent baby",
    staff: "employee employ staff worker people person myself headcount fte",
    household: "people person household member occupant adult myself",
  },
};

const ALL: Topic[] = Object.entries(TOPICS).flatMap(([kind, rows]) =>
  Object.entries(rows).map(([name, words]) => ({
    name: name.replace("*", ""),
    kind: kind as Kind,
    stems: new Set(contentWords(words)),
    recurring: name.endsWith("*"),
  })),
);

/** Words that go with any figure and say nothing of what it measures. */
const FILLER = new Set(
  contentWords(`yes yeah yep nope nah well ok okay sorry oh um hmm actually think guess reckon say believe like now right
    currently current moment present exactly precisely total totalling altogether overall around roughly approximately
    probably maybe usually normally typically average generally already ago since back old age aged years far away
    between combined together us comes came went go going take takes took taken put left last next tax net home
    per year month week day annual annually yearly monthly weekly time times long straight continuously continuous ever
    whole full turned turn turning birthday born birth date dob started start began joined thanks way really number
    amount sum figure thats theres hes shes weve id ill recently soon nearly almost early late mid least within
    happened happen paid pay pays spend spent sitting plan want hope commute distance journey held hold completed done every place sometime somewhere later earlier dot nose bang`),
);

const PRESENT: Record<string, string> = {
  made: "make",
  bought: "buy",
  sold: "sell",
  gave: "give",
  given: "give",
  died: "death",
  die: "death",
  saw: "see",
  seen: "see",
  met: "meet",
  ran: "run",
  won: "win",
  sent: "send",
  told: "tell",
};

/** The topics of one kind that some stems name. */
export function topicsIn(stems: string[], kind: Kind): Topic[] {
  return ALL.filter((topic) => topic.kind === kind && stems.some((stem) => topic.stems.has(stem)));
}

/** The stems in a text that could say what a figure measures. */
export function tellingStems(text: string): string[] {
  const phrased = text
    .replace(
      /\b(?:made|bought|sold|gave|given|died?|saw|seen|met|ran|won|sent|told)\b/g,
      (word) => PRESENT[word] ?? word,
    )
    .replace(
      /\b(?:(?:get|got|gets|am|i'm|im|is|are|you) paid|take[s ]{1,2}home|(?:my|your|his|her) pay|(?:job|it|they) pays?|from (?:my )?(?:job|work))\b/g,
      "earn",
    )
    .replace(/\bput (?:by|away)\b|\bto my name\b/g, "saved")
    .replace(/\bcom(?:es|ing) in\b/g, "income")
    .replace(/\bturn(?:s|ed)? over\b/g, "turnover")
    .replace(/\bout of work\b/g, "unemployed");
  return contentWords(phrased).filter((stem) => !FILLER.has(stem) && !/^\d/.test(stem));
}
