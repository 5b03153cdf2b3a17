import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { plainReply } from "../../src/reading/plain-reply.ts";
import { PHRASES } from "../../src/reading/reply-phrases.ts";

const split = (rows: string): string[] => rows.split("|").map((row) => row.trim());

const REPLIES = {
  yes: `${PHRASES.yesWords}|${PHRASES.yes}|YES!!|yesss|Yes please|👍🏽|I am|I do.|yes I have|we are|she certainly is|Yep, that's me 😊|
    oh yes|sadly yes|Yes, thank you|yes yes|I sure do|yeah i am|it is|ok yes|yes, very much so|Yes, I’m afraid so|yep i do`,
  no: `${PHRASES.noWords}|${PHRASES.no}|Nooooo|No thanks|I haven't|I'm not|i dont|I do not|no, I'm not|sorry, no|yeah, no|we never have|
    Unfortunately not|he isn't|nope, never|no not yet|I haven't yet|um, no|I've never|No I am not|no, sorry|I don't, no|I'm afraid I don't`,
  unsure: `${PHRASES.unsure}|I don't know|I'm not really sure|I'd have to check|🤷‍♀️|hmm, not sure tbh|no, not sure|maybe?|I have no idea|
    I honestly can't remember|sorry, I don't know|not 100% sure|I'm unsure|no idea, sorry|I'll need to check|I really don't know|I forget`,
};

describe("plainReply", () => {
  for (const [value, rows] of Object.entries(REPLIES)) {
    it.each(split(rows))(`reads ${value} in: %s`, (text) => expect(plainReply(text)).toEqual({ value, rest: "" }));
  }

  it.each([
    ["Yes, and I'm 67", "yes", "I'm 67"],
    ["yes I live in Northfield", "yes", "I live in Northfield"],
    ["yes I am a student", "yes", "I am a student"],
    ["Yes I do, and I don't have savings", "yes", "I don't have savings"],
    ["yes but I'm also a student", "yes", "I'm also a student"],
    ["No, but I get Pension Credit", "no", "I get Pension Credit"],
    ["no, £8,000", "no", "£8,000"],
    ["nope. I rent", "no", "I rent"],
    ["not sure, what counts as savings?", "unsure", "what counts as savings?"],
  ])("keeps the rest of: %s", (text, value, rest) => expect(plainReply(text)).toEqual({ value, rest }));

  it.each(
    split(`no problem|no one told me|no doubt|yes but not any more|yes, I used to|no, well, he does pay me|yes I was, until May|
      yes I rent, from the council|no, just the once|yeah right|yes?|no I do|yes, I'm not|I am a nurse|I have two|never better|
      not only that|she has no idea yet|right to buy|ok so what counts?|yes, I think|no way out|thanks|sorry|25|no wait, yes||
      well, I live in Leeds|ok, I have 8000|no worries|I think so?|probably not|Right, my son is 4`),
  )("leaves for the model: %s", (text) => expect(plainReply(text)).toBeUndefined());

  it("returns only words that were typed", () => {
    const property = fc.property(
      fc.constantFrom("yes ", "no, ", ""),
      fc.string({ unit: "grapheme", size: "large" }),
      (lead, text) => {
        expect(text).toContain(plainReply(lead + text)?.rest ?? "");
      },
    );
    fc.assert(property, { seed: 1 });
  });
});
