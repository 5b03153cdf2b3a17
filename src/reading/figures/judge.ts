import { type Converted, convert } from "./convert.ts";
import type { Limit } from "./limit.ts";
import type { Mention } from "./mentions.ts";
import { HOUSEHOLD } from "./owners.ts";
import { fits } from "./span.ts";
import { sayAmount, sayLimit, sayRelation, WORKING } from "./wording.ts";

/** The answer that some figures give, or `undefined` with the reason that they give none. */
export type Judgement = { value: boolean | undefined; working: string };

/** Compares the figures that are about a limit's quantity with that limit. */
export function judge(mentions: Mention[], limit: Limit, today: number, asked?: Limit): Judgement {
  const total = limit.owner === HOUSEHOLD ? householdTotal(mentions, limit, today, asked) : undefined;
  if (total) return total;
  const judgements = mentions.map((mention) => judgeOne(mention, limit, today, asked));
  const [first = { value: undefined, working: "" }] = judgements;
  const met = judgements.find(({ value }) => value === true);
  if (limit.anyone && met) return met;
  const open = judgements.find(({ value }) => value === undefined);
  return judgements.every(({ value }) => value === first.value) ? first : (open ?? { value: undefined, working: WORKING.disagree() });
}

function judgeOne(mention: Mention, limit: Limit, today: number, asked?: Limit): Judgement {
  const converted = convert(mention, limit, today, asked);
  const judgement = "why" in converted ? { value: undefined, working: converted.why } : compare(converted, limit);
  if (!mention.otherwise) return judgement;
  const other = judgeOne({ ...mention, stated: mention.otherwise, otherwise: undefined }, limit, today, asked);
  if (other.value === judgement.value) return judgement;
  return { value: undefined, working: WORKING.twoDates(sayAmount(mention.stated, mention.unit), sayAmount(mention.otherwise, mention.unit)) };
}

function compare({ span, said, as }: Converted, limit: Limit): Judgement {
  const value = fits(span, limit.allowed);
  if (value === undefined) return { value, working: WORKING.straddles(said, sayLimit(limit)) };
  const relation = sayRelation(limit, value);
  return { value, working: as ? WORKING.converted(said, as, relation) : WORKING.compared(said, relation) };
}

/** Adds up the figures of different members. One member's figure is only a floor, unless it is their reply. */
function householdTotal(mentions: Mention[], limit: Limit, today: number, asked?: Limit): Judgement | undefined {
  const owners = new Set(mentions.map(({ owner }) => owner));
  if (owners.size < mentions.length || owners.has(HOUSEHOLD) || owners.has(undefined)) return undefined;
  if (mentions.some(({ before, after }) => /\b(?:household|family|total|combined|together|only income)\b/.test(before + after))) return undefined;
  const parts = mentions.map((mention) => convert(mention, limit, today, asked)).filter((part) => "span" in part);
  if (parts.length < mentions.length) return undefined;
  const span = parts.reduce((sum, part) => ({ low: sum.low + part.span.low, high: sum.high + part.span.high }), { low: 0, high: 0 });
  const said = WORKING.sum(parts.map((part) => part.said));
  const judgement = compare({ span, said, as: parts.length > 1 ? sayAmount(span, limit.unit, limit.per) : parts[0]?.as }, limit);
  const complete = parts.length > 1 || (asked && mentions[0]?.owner?.startsWith("@"));
  const settled = complete || fits({ low: span.low, high: Infinity }, limit.allowed) !== undefined;
  return settled ? judgement : { value: undefined, working: WORKING.share(said) };
}
