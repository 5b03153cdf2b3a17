import { expect, test } from "vitest";
import type { Rule } from "../../src/domain/rule.ts";
import { Chat, fakeEngine, textOf } from "../support/chat.ts";
import { fakeLibrary } from "../support/library.ts";
import { CARER, condition, GRANT, LIVE, quote, rule, SAVINGS, WORK } from "../support/rules.ts";

const FEE = condition("fee", "Have you paid the fee?", "pay the fee", { attainable: true });
const TIERS = [
  { ...quote("carers get £200"), gives: "£200", logic: CARER },
  { ...quote("others get £100"), gives: "£100", logic: { not: CARER } },
];

function interview(loan: Rule, ...answers: string[]) {
  return new Chat(fakeEngine({ rules: [loan] })).say("Can I get the Loan?", ...answers);
}

test("the condition that settles most is asked first, and equals in document order", async () => {
  const loan = rule("Loan", { all: [{ any: [CARER, WORK] }, LIVE, SAVINGS] });
  expect((await interview(loan)).turn.asking).toBe("live");
  expect((await interview(loan, "yes", "yes")).turn.asking).toBe("carer");
});

test("what can still be done is asked last, and failing only that is a not yet", async () => {
  const loan = rule("Loan", { all: [FEE, LIVE] });
  expect((await interview(loan)).turn.asking).toBe("live");
  const reply = await interview(loan, "yes", "no");
  expect(reply.turn.verdict).toBe("no");
  expect(textOf(reply)).toMatch(/^Not yet: you would still need to.*\n- pay the fee/);
  expect(textOf(await interview(loan, "no"))).toMatch(/^You do not qualify/);
  expect(textOf(await interview(loan, "not sure", "no"))).toMatch(/^You do not qualify/);
});

test("a yes finds its tier, or lists those that remain", async () => {
  const loan = rule("Loan", LIVE, { tiers: TIERS });
  expect(textOf(await interview(loan, "yes", "no"))).toMatch(/What applies:\n- £100\nFrom/);
  const unsure = await interview(loan, "yes", "not sure");
  expect(unsure.turn.verdict).toBe("yes");
  expect(textOf(unsure)).toContain("- £200\n- £100");
  expect((await interview(loan, "no")).turn.verdict).toBe("no");
});

test("a verdict quotes the caveats, and says whether its rule was reviewed", async () => {
  const caveats = [quote("Most veterans qualify at once.")];
  expect(textOf(await interview(rule("Loan", LIVE, { caveats }), "no"))).toMatch(
    /> Most veterans.*nobody has reviewed.*not a decision/s,
  );
  expect(textOf(await interview(rule("Loan", LIVE, { reviewed: true }), "no"))).toContain("A person has reviewed");
});

test("a rule in doubt ends in depends, with its passage", async () => {
  const reply = await interview(rule("Loan", LIVE, { doubts: ["The list has no lead-in."] }), "no");
  expect(reply.turn.verdict).toBe("depends");
  expect(textOf(reply)).toMatch(/^It depends.*> You qualify for the Loan if/s);
});

test("with reviewed rules only, another gets its passage and no interview", async () => {
  const reply = await new Chat(fakeEngine({ reviewedOnly: true })).say("Can I get the Hardship Grant?");
  expect(reply.turn).toEqual({ status: "informing" });
  expect(textOf(reply)).toMatch(/not been reviewed.*> You qualify/s);
});

test("a question about the rule in hand gets the passage, then the same question", async () => {
  const excerpt = { ...GRANT, quotes: [quote("It is £450.")] };
  const library = fakeLibrary([GRANT], [], {
    find: async (text) =>
      text === "How much is Hardship Grant?" ? { kind: "excerpt", excerpt } : { kind: "rule", rule: GRANT },
  });
  const reply = await new Chat(fakeEngine({ library })).say("Can I get the Hardship Grant?", "How much is it?");
  expect(textOf(reply)).toMatch(/> It is £450.\nDo you live/);
  expect(reply.turn.asking).toBe("live");
});

test("a question that no document covers is declined, and the interview goes on", async () => {
  const chat = new Chat();
  expect((await chat.say("Can I get a fishing licence?")).turn).toEqual({ status: "declined" });
  expect((await chat.say("Can I get the Hardship Grant?", "Can I get a fishing licence?")).turn.status).toBe(
    "declined",
  );
  expect((await chat.say("yes")).turn.asking).toBe("work");
});
