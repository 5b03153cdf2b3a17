import { expect, it } from "vitest";
import { bleu, entailment, interval, macro, micro } from "../../src/cli/evaluation/metrics.ts";

const outcome = (gold, decision, more = {}) => ({
  rule: "a",
  gold,
  decision,
  goldQuestion: "",
  question: "",
  alpha: 1,
  ...more,
});

it("weighs rows equally for micro and classes equally for macro", () => {
  const outcomes = [outcome("yes", "yes"), outcome("yes", "yes"), outcome("yes", "yes"), outcome("no", "yes")];
  expect([micro(outcomes), macro(outcomes)]).toEqual([75, 50]);
});

it("scores BLEU where we asked, or on every More row when forced", () => {
  const outcomes = [
    outcome("more", "more", { goldQuestion: "Do you rent?", question: "do you rent ?" }),
    outcome("more", "no", { goldQuestion: "Is it old?", question: "old old old old" }),
  ];
  expect(bleu(4, false)(outcomes)).toBeCloseTo(100);
  expect(bleu(1, true)(outcomes)).toBeCloseTo((100 * 6) / 9);
});

it("gives α and β apart for right and wrong decisions", () => {
  const outcomes = [outcome("yes", "yes"), outcome("yes", "yes", { alpha: 0.5 }), outcome("no", "yes", { alpha: 0 })];
  expect(
    [entailment("alpha", true), entailment("beta", true), entailment("alpha", false)].map((metric) => metric(outcomes)),
  ).toEqual([75, 50, 0]);
});

it("resamples whole rules, so many rows on two rules give a wide interval", () => {
  const rows = (rule, decision) => Array.from({ length: 50 }, () => outcome("yes", decision, { rule }));
  expect(interval(micro, [...rows("a", "yes"), ...rows("b", "no")])).toEqual([0, 100]);
});
