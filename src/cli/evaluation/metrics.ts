import { DECISIONS, type Decision } from "../../domain/reading.ts";
import { Random } from "./random.ts";

/** One turn's label and prediction. */
export type Outcome = {
  /** The rule's text, by which rows are resampled. */
  rule: string;
  gold: Decision;
  decision: Decision;
  goldQuestion: string;
  /** Ours, on every row whose label is More, whatever we decided. */
  question: string;
  /** The share of hypotheses whose state agrees with the weak label (equation 17). */
  alpha: number;
};

export type Metric = (outcomes: Outcome[]) => number;

const RESAMPLES = 300;

export function decisionOf(answer: string): Decision {
  return DECISIONS.find((name) => name === answer.trim().toLowerCase()) ?? "more";
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export const micro: Metric = (outcomes) => 100 * mean(outcomes.map(({ gold, decision }) => Number(gold === decision)));

export const recall =
  (label: Decision): Metric =>
  (outcomes) =>
    micro(outcomes.filter(({ gold }) => gold === label));

export const macro: Metric = (outcomes) =>
  mean(DECISIONS.map((label) => recall(label)(outcomes)).filter(Number.isFinite));

/** Corpus BLEU with one reference and add-one smoothing. `forced` scores every More row, not only those where we ask. */
export function bleu(order: number, forced: boolean): Metric {
  const tokens = (text: string): string[] => text.toLowerCase().match(/\w+|[^\w\s]/g) ?? [];
  const grams = (words: string[], n: number): string[] =>
    words.slice(n - 1).map((_, at) => words.slice(at, at + n).join(" "));
  return (outcomes) => {
    const asked = outcomes.filter(({ gold, decision }) => gold === "more" && (forced || decision === "more"));
    const pairs = asked.map(({ goldQuestion, question }) => ({ gold: tokens(goldQuestion), ours: tokens(question) }));
    const logs = Array.from({ length: order }, (_, index) => {
      let [matches, total] = [1, 1];
      for (const { gold, ours } of pairs) {
        const unmatched = grams(gold, index + 1);
        for (const gram of grams(ours, index + 1)) {
          total++;
          if (unmatched.includes(gram)) matches += unmatched.splice(unmatched.indexOf(gram), 1).length;
        }
      }
      return Math.log(matches / total);
    });
    const brevity = 1 - mean(pairs.map(({ gold }) => gold.length)) / mean(pairs.map(({ ours }) => ours.length));
    return 100 * Math.exp(mean(logs) + Math.min(0, brevity));
  };
}

/** The mean α, or β: the share of turns with every state right (equation 18), where the decision was right or was not. */
export function entailment(figure: "alpha" | "beta", right: boolean): Metric {
  return (outcomes) => {
    const alphas = outcomes.filter(({ gold, decision }) => (gold === decision) === right).map(({ alpha }) => alpha);
    return 100 * mean(figure === "alpha" ? alphas : alphas.map((alpha) => Number(alpha === 1)));
  };
}

/** A 95% interval. Rows on one rule are alike, so whole rules are resampled. */
export function interval(metric: Metric, outcomes: Outcome[]): [number, number] {
  const rules = [...new Set(outcomes.map(({ rule }) => rule))].map((text) =>
    outcomes.filter(({ rule }) => rule === text),
  );
  const random = new Random(0);
  const values = Array.from({ length: RESAMPLES }, () => metric(rules.flatMap(() => random.pick(rules))));
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)] ?? Number.NaN;
  return [at(0.025), at(0.975)];
}
