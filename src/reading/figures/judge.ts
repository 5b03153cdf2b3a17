import { type Converted, convert } from "./convert.ts";
import type { Limit } from "./limit.ts";
import type { Mention } from "./mentions.ts";
import { HOUSEHOLD, SUBJECT } from "./owners.ts";
import { type Phrase, phrase } from "./phrase.ts";
import { fits } from "./span.ts";
import { NUMBER } from "./units.ts";
import { sayAmount, sayLimit, sayRelation } from "./wording.ts";

/** The answer that some figures give, or `undefined` with the reason that they give none. */
export type Judgement = { value: boolean | undefined; working: Phrase };

const WHOLE = /\b(?:household|family|total|combined|together|only income)\b/;

/** Compares the figures that are about a limit's quantity with that limit. */
export function judge(mentions: Mention[], limit: Limit, today: number, asked?: Limit): Judgement {
  const summed = total(mentions, limit, today, asked);
  if (summed) return summed;
  const judgements = mentions.map((mention) => judgeOne(mention, limit, today, asked));
  const [first = { value: undefined, working: "" }] = judgements;
  const met = judgements.find(({ value }) => value === true);
  if ((limit.anyone || limit.orPartner) && met) return met;
  const open = judgements.find(({ value }) => value === undefined);
  return judgements.every(({ value }) => value === first.value)
    ? first
    : (open ?? { value: undefined, working: phrase("working.disagree") });
}

function judgeOne(mention: Mention, limit: Limit, today: number, asked?: Limit): Judgement {
  const converted = convert(mention, limit, today, asked);
  const judgement = "why" in converted ? { value: undefined, working: converted.why } : compare(converted, limit);
  if (!mention.otherwise) return judgement;
  const other = judgeOne({ ...mention, stated: mention.otherwise, otherwise: undefined }, limit, today, asked);
  if (other.value === judgement.value) return judgement;
  return {
    value: undefined,
    working: phrase("working.twoDates", {
      one: sayAmount(mention.stated, mention.unit),
      other: sayAmount(mention.otherwise, mention.unit),
    }),
  };
}

function compare({ span, said, as }: Converted, limit: Limit): Judgement {
  const value = fits(span, limit.allowed);
  if (value === undefined)
    return { value, working: phrase("working.straddles", { figure: said, limit: sayLimit(limit) }) };
  const values = { figure: said, relation: sayRelation(limit, value) };
  return {
    value,
    working: as ? phrase("working.converted", { ...values, result: as }) : phrase("working.compared", values),
  };
}

/** Adds up figures that are listed together, or that belong to different members of a household. */
function total(mentions: Mention[], limit: Limit, today: number, asked?: Limit): Judgement | undefined {
  const members = limit.owner === HOUSEHOLD && isPerMember(mentions);
  const countable = limit.unit.kind === "money" || limit.unit === NUMBER || limit.per !== undefined;
  const listed = countable && mentions.length > 1 && mentions.every(({ added }) => added);
  if (!members && !listed) return undefined;
  const parts = mentions.map((mention) => convert(mention, limit, today, asked)).filter((part) => "span" in part);
  if (parts.length < mentions.length) return undefined;
  const span = parts.reduce((sum, part) => ({ low: sum.low + part.span.low, high: sum.high + part.span.high }), {
    low: 0,
    high: 0,
  });
  const said = parts.map((part) => part.said).reduce((one, other) => phrase("working.sum", { one, other }));
  const as = parts.length > 1 ? sayAmount(span, limit.unit, limit.per) : parts[0]?.as;
  // One member's figure is only a floor, unless it is the person's own reply.
  const complete = parts.length > 1 || (asked && mentions[0]?.owner === SUBJECT);
  const settled = complete || fits({ low: span.low, high: Infinity }, limit.allowed) !== undefined;
  return settled
    ? compare({ span, said, as }, limit)
    : { value: undefined, working: phrase("working.share", { figure: said }) };
}

function isPerMember(mentions: Mention[]): boolean {
  const owners = new Set(mentions.map(({ owner }) => owner));
  const whole = mentions.some(({ before, after }) => WHOLE.test(before + after));
  return owners.size === mentions.length && !owners.has(HOUSEHOLD) && !owners.has(undefined) && !whole;
}
