import type { Document } from "../../domain/document.ts";
import type { Condition, Quote } from "../../domain/rule.ts";
import type { Interview } from "../../interview/conversation.ts";
import { cite } from "../../interview/view.ts";
import { sentenceRanges } from "../../language/sentences.ts";
import { definitionsFor } from "../../rules/definitions.ts";
import type { Draft } from "./draft.ts";

/** "Why do you ask?": the sentences behind what is being asked. After a verdict, the verdict again with its reasons. */
export async function why(draft: Draft, { rule }: Interview): Promise<void> {
  const document = await draft.services.library.document(rule.document, rule.version);
  const quotes = inContext(document, inQuestion(draft));
  if (quotes.length)
    draft.record({ type: "explained", as: "why", citations: quotes.map((quote) => cite(rule, quote)) });
}

/** "What does that mean?": the document's definition of a term, or of the terms in the question, or else its sentence. */
export async function meaning(draft: Draft, { rule }: Interview, term?: string): Promise<void> {
  const document = await draft.services.library.document(rule.document, rule.version);
  const conditions = inQuestion(draft);
  const text = term ?? conditions.map(({ quote }) => quote).join(" ");
  const definitions = document && text ? definitionsFor(document, text) : [];
  const sentences = conditions.length ? inContext(document, conditions) : rule.passage;
  const citations = (definitions.length ? definitions : sentences).map((quote) => cite(rule, quote));
  draft.record({ type: "explained", as: definitions.length ? "definition" : "sentence", citations });
}

function inQuestion({ step }: Draft): Condition[] {
  if (step?.kind === "ask") return step.group?.conditions ?? [step.condition];
  return step?.kind === "confirm" ? step.conditions : [];
}

/** Each condition's whole sentence, after the lead-in of its list if it has one. */
function inContext(document: Document | undefined, conditions: Condition[]): Quote[] {
  const quotes = conditions.flatMap(({ quote, place }): Quote[] => {
    const block = document?.blocks[place.block];
    if (!document || !block) return [{ quote, place }];
    const parent = block.parent ?? -1;
    const lead = document.blocks[parent];
    const own = sentencesAt(block.text, place.block, place.start, place.end);
    if (!lead || lead.kind === "heading") return [own];
    return [sentencesAt(lead.text, parent, lead.text.length - 1, lead.text.length), own];
  });
  return [...new Map(quotes.map((quote) => [quote.quote, quote])).values()];
}

function sentencesAt(text: string, block: number, from: number, to: number): Quote {
  const touched = sentenceRanges(text).filter((range) => range.start < to && range.end > from);
  const [start, end] = [touched[0]?.start ?? from, touched.at(-1)?.end ?? to];
  return { quote: text.slice(start, end), place: { block, start, end } };
}
