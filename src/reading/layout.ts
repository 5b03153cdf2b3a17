import { children, isLeaf, type Logic } from "../domain/logic.ts";
import type { Tokenizer } from "../runtime/tokenizer.ts";

/** What BiAE reads in one pass. */
export type Passage = { question: string; hypotheses: string[]; premises: string[] };

type Span = [start: number, end: number];

/** One token sequence, and the tokens that each part's vector is the mean of. */
export type Layout = { ids: number[]; question: Span[]; hypotheses: Span[]; premises: Span[] };

/** Premises come first, as they did in the encoder's entailment pretraining. */
export function layOut(passage: Passage, tokenizer: Tokenizer): Layout {
  const [open, close] = [tokenizer.marker("[CLS]"), tokenizer.marker("[SEP]")];
  const ids: number[] = [];
  const add = (tokens: number[]): Span => [ids.length, ids.push(...tokens)];
  const question = [add([open, ...tokenizer.encode(passage.question), close])];
  const premises = passage.premises.map((text) => add([...tokenizer.encode(text), close]));
  const hypotheses = passage.hypotheses.map((text) => add([open, ...tokenizer.encode(text)]));
  ids.push(close);
  return { ids, question, hypotheses, premises };
}

/** The paper's premise for one question and its answer. */
export function turnPremise(question: string, answer: string): string {
  return `System: ${question} Client: ${answer}`;
}

/** Each leaf's question with the words and brackets that join it to the others, so that BiAE can see the logic. */
export function conditionHypotheses<Leaf extends { question: string }>(node: Logic<Leaf>, nested = false): string[] {
  if (isLeaf(node)) return [node.question];
  const word = "all" in node ? "and " : "or ";
  const lines = children(node).flatMap((child, index) =>
    conditionHypotheses(child, true).map((line, at) => (index > 0 && at === 0 ? word + line : line)),
  );
  const lead = "not" in node ? "unless " : "of" in node ? `${node.atLeast} of ` : "";
  const [open, close] = "not" in node || !(nested || lead) ? ["", ""] : ["( ", " )"];
  return lines.map((line, at) => (at === 0 ? lead + open : "") + line + (at === lines.length - 1 ? close : ""));
}
