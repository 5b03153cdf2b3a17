import { describe, expect, test } from "vitest";
import { COMMANDS, commandOf } from "../../src/engine/dialog/commands.ts";
import { has, SHAPES, storyIn } from "../../src/language/message.ts";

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
