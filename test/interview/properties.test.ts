import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate, type Logic, openLeaves, type Truth } from "../../src/domain/logic.ts";
import { DECISIONS } from "../../src/domain/reading.ts";
import type { Reply, Turn } from "../../src/domain/reply.ts";
import type { Condition } from "../../src/domain/rule.ts";
import { Chat, fakeEngine } from "../support/chat.ts";
import { type Belief, fakeReader } from "../support/reader.ts";
import { condition, rule } from "../support/rules.ts";
import { fakeStore } from "../support/store.ts";

const RUNS = { seed: 20260302, numRuns: 150 };
const PETS = ["cat", "dog", "horse", "parrot", "rabbit", "goat", "ferret"];
const ASK = "I like animals. Can I get the Licence?";

const leaf = fc.constantFrom(
  ...PETS.map((pet, at) => condition(pet, `Do you keep a ${pet}?`, `you keep a ${pet}`, { attainable: at === 0 })),
);

function logics(depth: number): fc.Arbitrary<Logic<Condition>> {
  if (!depth) return leaf;
  const part = fc.oneof(leaf, logics(depth - 1));
  const parts = fc.array(part, { minLength: 2, maxLength: 5 });
  return fc.oneof(
    parts.map((all) => ({ all })),
    parts.map((any) => ({ any })),
    parts.map((of) => ({ atLeast: 2, of })),
    part.map((not) => ({ not })),
  );
}

const beliefs = fc.array(
  fc
    .tuple(fc.constantFrom(/animals/, /farm/, /Client: Yes/, /Client: No/), fc.constantFrom(...PETS), fc.boolean())
    .map(([said, pet, answer]): Belief => [said, new RegExp(pet), answer]),
  { maxLength: 8 },
);
const PLAIN = ["yes", "no", "not sure"];
const OTHER = [
  "back",
  "change",
  "change 1",
  "1",
  "2 3",
  "none of these",
  "why",
  "I run a farm with a cat and a goat",
  "what if I ran a farm",
  ASK,
];
const messages = fc.array(fc.oneof(fc.constantFrom(...PLAIN), fc.constantFrom(...OTHER)), {
  minLength: 4,
  maxLength: 16,
});
const worlds = fc.record({ logic: logics(3), beliefs, decision: fc.constantFrom(...DECISIONS) });

type World = typeof worlds extends fc.Arbitrary<infer Value> ? Value : never;

function start({ logic, beliefs, decision }: World, store = fakeStore()): Chat {
  return new Chat(fakeEngine({ rules: [rule("Licence", logic)], models: fakeReader(beliefs, decision), store }));
}

/** What the person has answered or confirmed. */
function own({ answers = {} }: Turn): (leaf: { id: string }) => Truth {
  return ({ id }) =>
    answers[id]?.basis === "asked" && answers[id].value !== "unsure" ? answers[id].value === "yes" : undefined;
}

test("replay gives every reply again, with no models and no documents", async () => {
  const property = fc.asyncProperty(worlds, messages, async (world, texts) => {
    const store = fakeStore();
    const chat = start(world, store);
    const replies: Reply[] = [];
    for (const text of [ASK, ...texts]) replies.push(await chat.say(text));
    const bare = fakeEngine({ store, rules: [], models: { read: () => Promise.reject(new Error("read again")) } });
    expect(await Promise.all(chat.inputs.map((input) => bare.turn(chat.id, input)))).toEqual(replies);
  });
  await fc.assert(property, RUNS);
}, 60_000);

test("a verdict is the rule's value on the person's own answers, and on no guess", async () => {
  const property = fc.asyncProperty(worlds, messages, async (world, texts) => {
    const chat = start(world);
    for (const text of [ASK, ...texts]) {
      const { turn } = await chat.say(text);
      if (turn.status !== "decided" || !turn.rule) continue;
      const value = evaluate(turn.rule.logic, own(turn));
      expect(turn.verdict).toBe(value === undefined ? "depends" : value ? "yes" : "no");
    }
  });
  await fc.assert(property, RUNS);
}, 60_000);

test("no model changes an answer, and a guess becomes one only by a yes to confirming it", async () => {
  const property = fc.asyncProperty(
    worlds,
    fc.array(fc.constantFrom(...PLAIN, "I run a farm"), { maxLength: 16 }),
    async (world, texts) => {
      const chat = start(world);
      let before = (await chat.say(ASK)).turn;
      expect(Object.values(before.answers ?? {}).filter(({ basis }) => basis === "asked")).toEqual([]);
      for (const text of texts) {
        const { turn } = await chat.say(text);
        for (const pet of PETS) {
          const [was, is] = [before.answers?.[pet], turn.answers?.[pet]];
          if (pet === before.asking && PLAIN.includes(text))
            expect(is).toEqual({ value: text.replace("not ", "un"), basis: "asked" });
          else if (was?.basis === "asked") expect(is).toEqual(was);
          else if (is?.basis === "asked")
            expect([before.status, text, is.value]).toEqual(["confirming", "yes", was?.value]);
        }
        before = turn;
      }
    },
  );
  await fc.assert(property, RUNS);
}, 60_000);

test("whatever the model believes, a truthful person gets the true verdict and is asked nothing known or moot", async () => {
  const truths = fc.array(fc.constantFrom(...PLAIN), { minLength: PETS.length, maxLength: PETS.length });
  const property = fc.asyncProperty(worlds, truths, async (world, truth) => {
    const said = (id: string): string => truth[PETS.indexOf(id)] ?? "";
    const chat = start(world);
    let { turn } = await chat.say(ASK);
    while (turn.status !== "decided") {
      expect(chat.inputs.length).toBeLessThan(3 * PETS.length);
      const { asking, answers = {} } = turn;
      if (asking) {
        expect(answers[asking]).toBeUndefined();
        expect(openLeaves(world.logic, own(turn)).map(({ id }) => id)).toContain(asking);
      }
      const agreed = Object.entries(answers).every(([id, { value, basis }]) => basis === "asked" || said(id) === value);
      ({ turn } = await chat.say(asking ? said(asking) : agreed ? "yes" : "no"));
    }
    const value = evaluate(world.logic, ({ id }: Condition) =>
      said(id) === "not sure" ? undefined : said(id) === "yes",
    );
    expect(turn.verdict).toBe(value === undefined ? "depends" : value ? "yes" : "no");
  });
  await fc.assert(property, RUNS);
}, 60_000);
