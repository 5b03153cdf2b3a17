import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COMMANDS, commandOf, tidy } from "../../src/engine/dialog/commands.ts";
import { has, questionsIn, SHAPES, splitMessage, storyIn } from "../../src/language/message.ts";

describe("commands", () => {
  test.each(COMMANDS)('"$example" is $do', (row) => {
    expect(commandOf(row.example)?.do).toBe(row.do);
  });

  test.each([
    "Correct.",
    "I have back pain",
    "Can I change my visa?",
    "Can I get help with rent?",
    "I keep bees",
    "none",
  ])('"%s" is no command', (text) => expect(commandOf(text)).toBeUndefined());
});

describe("shapes of a sentence", () => {
  test.each(Object.keys(SHAPES) as (keyof typeof SHAPES)[])("%s", (shape) => {
    expect(has(shape, SHAPES[shape].has)).toBe(true);
    expect(has(shape, SHAPES[shape].lacks)).toBe(false);
  });

  test.each([
    ["I rent a flat. Can I get a loan?", ["I rent a flat."]],
    ["im retired, can i get a loan", ["im retired, can i get a loan"]],
    ["Do I qualify as a carer?", []],
    ["parking permit", []],
  ])('the story in "%s"', (message, story) => expect(storyIn(message)).toEqual(story));
});

describe("on any message", () => {
  const examples = [...COMMANDS.map(({ example }) => example), ...Object.values(SHAPES).map((shape) => shape.has)];
  const piece = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...examples, ...examples.flatMap((example) => example.split(" "))) },
    { weight: 2, arbitrary: fc.constantFrom(..."?.!,:;'’(\n\t") },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 4 }) },
  );
  const message = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(" "));
  const holds = (check: (text: string) => void) => () =>
    fc.assert(fc.property(message, check), { seed: 1, numRuns: 1000 });

  test(
    "a command does not depend on spacing, apostrophes or closing punctuation",
    holds((text) => {
      expect(commandOf(` ${text.replaceAll(" ", "  ").replaceAll("'", "’")}?!`)?.do).toBe(commandOf(text)?.do);
    }),
  );

  test(
    "what a command captures is the person's own words",
    holds((text) => {
      expect(tidy(text)).toContain(tidy(commandOf(text)?.text ?? ""));
    }),
  );

  test(
    "nothing is erased or restarted by a message that goes on to say more",
    holds((text) => {
      expect(["forget", "restart"]).not.toContain(commandOf(`${text} is what my landlord said`)?.do);
    }),
  );

  test(
    "a shape does not depend on the apostrophe, or on the call before",
    holds((text) => {
      for (const shape of Object.keys(SHAPES) as (keyof typeof SHAPES)[]) {
        expect(has(shape, text.replaceAll("'", "’"))).toBe(has(shape, text));
      }
    }),
  );

  test(
    "splitting it loses and invents nothing",
    holds((text) => {
      const { question, story } = splitMessage(text);
      const letters = (words: string) => [...words.replace(/\s/g, "")].sort();
      expect(letters(question + story)).toEqual(letters(text));
      for (const sentence of [...questionsIn(text), ...storyIn(text)]) expect(text).toContain(sentence);
    }),
  );
});
