import { describe, expect, test } from "vitest";
import type { Decision } from "../../src/domain/reading.ts";
import { type Reader, SURE } from "../../src/reading/read-rule.ts";
import { Chat, fakeEngine, textOf } from "../support/chat.ts";
import { type Belief, fakeReader } from "../support/reader.ts";
import { CARER, condition, LIVE, rule, WORK } from "../support/rules.ts";

const GRANT = "Can I get the Hardship Grant?";
const STORY = `I was laid off. ${GRANT}`;
const LAID_OFF: Belief = [/laid off/, /out of work/, true];

function chat(beliefs: Belief[] = [], decision?: Decision): Chat {
  return new Chat(fakeEngine({ models: fakeReader(beliefs, decision) }));
}

describe("BiAE", () => {
  test("changing its states changes the reply", async () => {
    expect((await chat().say(STORY, "yes")).turn.asking).toBe("work");
    expect((await chat([LAID_OFF]).say(STORY, "yes")).turn.asking).toBe("savings");
    expect((await chat([[/laid off/, /out of work/, false]]).say(STORY)).turn.status).toBe("confirming");
  });

  test("changing its decision changes the reply", async () => {
    expect((await chat([LAID_OFF], "more").say(STORY)).turn.status).toBe("asking");
    expect((await chat([LAID_OFF], "yes").say(STORY)).turn.status).toBe("confirming");
  });

  test("its decision alone gives no verdict", async () => {
    expect((await chat([], "yes").say(STORY, "yes")).turn.status).toBe("asking");
  });

  test("it reads once a turn, only what is new, against what is still open", async () => {
    const models = fakeReader();
    await new Chat(fakeEngine({ models })).say(STORY, "yes", "on the dole");
    expect(models.passages.map(({ premises }) => premises)).toEqual([
      ["I was laid off."],
      ["System: Do you live in Northfield? Client: Yes"],
      ["System: Are you out of work? Client: on the dole"],
    ]);
    expect(models.passages[2]?.hypotheses.join()).not.toContain("Northfield");
  });

  test("what one answer implies for another is a guess", async () => {
    const { turn } = await chat([[/Northfield\? Client: Yes/, /out of work/, true]]).say(GRANT, "yes");
    expect(turn.answers?.work).toEqual({ value: "yes", basis: "inferred" });
  });

  test("its state for a numeric condition is ignored where it rests on a figure", async () => {
    const beliefs: Belief[] = [[/neighbour|penniless/, /savings/, true]];
    expect((await chat(beliefs).say(GRANT, "yes", "yes", "my neighbour has £2,000")).turn.asking).toBe("savings");
    expect((await chat(beliefs).say(GRANT, "yes", "yes", "penniless")).turn.status).toBe("confirming");
  });

  test("a figure in one sentence of a story does not hide what another says", async () => {
    const talk = chat([LAID_OFF, [/penniless/, /savings/, true]]);
    const { turn } = await talk.say(`I was laid off last month. I am penniless. ${GRANT}`);
    expect(Object.keys(turn.answers ?? {})).toEqual(["work", "savings"]);
  });

  test("only the condition that was asked is held to the threshold for replies", async () => {
    const state = { yes: (SURE.reply + SURE.story) / 2, no: 0, premise: 0 };
    const decision = { yes: 0, no: 0, more: 1, irrelevant: 0 };
    const models: Reader = {
      read: async ({ hypotheses }) => ({ states: hypotheses.map(() => state), alignment: [], decision }),
    };
    const { turn } = await new Chat(fakeEngine({ models })).say(GRANT, "down by the park");
    const taken = Object.keys(turn.answers ?? {});
    expect([taken.includes("live"), taken.includes("work")]).toEqual([
      state.yes >= SURE.reply,
      state.yes >= SURE.story,
    ]);
  });

  test("what is already met counts towards the `atLeast` that it is shown", async () => {
    const models = fakeReader();
    const rules = [rule("Rebate", { atLeast: 2, of: [LIVE, WORK, CARER] })];
    await new Chat(fakeEngine({ models, rules })).say("Can I get the Rebate?", "yes", "on the dole");
    expect(models.passages.at(-1)?.hypotheses.slice(1)).toEqual([WORK.question, `or ${CARER.question}`]);
  });
});

describe("guesses", () => {
  test("are confirmed in one step before the verdict", async () => {
    const talk = chat([LAID_OFF, [/by the park/, /Northfield/, true]]);
    const reply = await talk.say(STORY, "down by the park", "yes");
    expect(textOf(reply)).toContain("- Do you live in Northfield? Yes\n- Are you out of work? Yes\nIs that right?");
    expect((await talk.say("yes")).turn.verdict).toBe("yes");
  });

  test("are asked one by one after a no, and not guessed again", async () => {
    const talk = chat([LAID_OFF, [/Client: Yes/, /out of work/, true], [/laid off/, /Northfield/, true]]);
    expect((await talk.say(STORY, "yes", "no")).turn.asking).toBe("live");
    expect((await talk.say("yes")).turn.asking).toBe("work");
  });

  test("include a figure from a story, but not one given in reply", async () => {
    const told = await chat().say(`My savings are £9,000. ${GRANT}`);
    expect(told.turn).toMatchObject({ status: "confirming", answers: { savings: { value: "no", basis: "inferred" } } });
    const replied = await chat().say(GRANT, "yes", "yes", "about 4k");
    expect(replied.turn.verdict).toBe("yes");
    expect(textOf(replied)).toContain("£4,000 is under £6,000");
  });
});

describe("typed replies", () => {
  test("one that settles nothing stays on the question, whatever the decision", async () => {
    const reply = await chat([[/never/, /never/, true]], "no").say(GRANT, "my sister has a Bus Pass");
    expect(reply.turn).toMatchObject({ status: "asking", asking: "live", rule: { title: "Hardship Grant" } });
    expect(textOf(reply)).toContain("could not tell");
  });

  test("one may bring other facts", async () => {
    const { turn } = await chat([LAID_OFF]).say(GRANT, "yes, and I was laid off in May");
    expect(turn).toMatchObject({
      asking: "savings",
      answers: { live: { basis: "asked" }, work: { basis: "inferred" } },
    });
  });

  test("a correction replaces the answer that it takes back", async () => {
    expect((await chat().say(GRANT, "yes", "yes", "4k", "sorry, I meant 9k")).turn.verdict).toBe("no");
    const { turn } = await chat().say(GRANT, "yes", "yes", "sorry, I meant no");
    expect(turn).toMatchObject({ verdict: "no", answers: { live: { value: "yes" }, work: { value: "no" } } });
  });

  test("a contradiction is pointed out, and the person settles it", async () => {
    const talk = chat([[/left Northfield/, /live in/, false]]);
    const reply = await talk.say(GRANT, "yes", "I left Northfield to find a job");
    expect(textOf(reply)).toContain('Earlier you answered "Yes"');
    expect(reply.turn).toMatchObject({ asking: "live", answers: { live: { value: "yes", basis: "asked" } } });
    expect((await talk.say("no")).turn.verdict).toBe("no");
  });

  test("a figure carries over to another rule, as a guess", async () => {
    const limit = (title: string, amount: string) =>
      rule(title, condition(title, `Are your savings under ${amount}?`, `savings under ${amount}`));
    const talk = new Chat(fakeEngine({ rules: [limit("Grant", "£6,000"), limit("Loan", "£16,000")] }));
    const { turn } = await talk.say("Can I get the Grant?", "9k", "Can I get the Loan?");
    expect(turn).toMatchObject({ status: "confirming", answers: { Loan: { value: "yes", basis: "inferred" } } });
  });
});

test("a question for someone else is worded about them, and no fact passes between subjects", async () => {
  const talk = chat([LAID_OFF]);
  const reply = await talk.say(STORY, "yes", "I'm 52, can my son get it?");
  expect(textOf(reply)).toContain("Does your son live in Northfield?");
  expect(reply.turn.answers).toEqual({});
  expect(textOf(await talk.say("no"))).toMatch(/^Your son does not qualify/);
});
