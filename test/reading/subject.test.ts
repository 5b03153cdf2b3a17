import { describe, expect, it } from "vitest";
import type { Subject } from "../../src/domain/subject.ts";
import { storyAbout, subjectOf, wordAbout } from "../../src/reading/subject.ts";

const SON: Subject = { kind: "other", name: "your son", pronoun: "he" };
const PARTNER: Subject = { kind: "other", name: "your partner", pronoun: "they" };
const PARENTS: Subject = { kind: "other", name: "your parents", pronoun: "they" };

describe("subjectOf", () => {
  it.each([
    ["I'm 52, can my son get it?", "your son", "he"],
    ["Is my elderly mum eligible for the grant?", "your mum", "she"],
    ["My partner lost her job. Can she claim?", "your partner", "she"],
    ["My dad lives with my sister, does he qualify?", "your dad", "he"],
    ["can our company get the grant", "your company", "it"],
    ["I'm asking for my neighbour. What do I need?", "your neighbour", "they"],
    ["I wonder if my 17 year old daughter can apply", "your daughter", "she"],
    ["What about my wife?", "your wife", "she"],
    ["im 52 can my son get it", "your son", "he"],
    ["Can my friend get a permit?", "your friend", "they"],
    ["My son wants to know if he is eligible", "your son", "he"],
  ])("finds someone else in: %s", (message, name, pronoun) => {
    expect(subjectOf(message)).toEqual({ kind: "other", name, pronoun });
  });

  it.each([
    "Can I get a bus pass for my son?",
    "My son is 4. Can we get the grant?",
    "Can my wife and I apply?",
    "Can my landlord evict me?",
    "Does my son's income count?",
    "My husband died. Am I eligible?",
    "hardship grant",
    "I care for my mum. Do they pay an allowance?",
  ])("stays with the speaker in: %s", (message) => expect(subjectOf(message)).toEqual({ kind: "self" }));
});

describe("wordAbout", () => {
  it.each([
    ["Do you live in Northfield?", SON, "Does your son live in Northfield?"],
    ["You can get the grant", SON, "Your son can get the grant"],
    ["You don't need a permit", SON, "Your son doesn't need a permit"],
    ["You qualify for the grant", SON, "Your son qualifies for the grant"],
    ["Are your savings under £6,000?", SON, "Are your son's savings under £6,000?"],
    ["Have you told your employer that you are ill?", SON, "Has your son told his employer that he is ill?"],
    ["Were you ill when you applied?", SON, "Was your son ill when he applied?"],
    ["Has a doctor told you to rest?", SON, "Has a doctor told your son to rest?"],
    ["Did your employer dismiss you?", SON, "Did your son's employer dismiss him?"],
    ["Do you pay the fees yourself?", SON, "Does your son pay the fees himself?"],
    ["You're exempt if you usually work nights", SON, "Your son is exempt if he usually works nights"],
    ["Do you own the home you live in?", PARTNER, "Does your partner own the home they live in?"],
    ["Do you own your home?", PARENTS, "Do your parents own their home?"],
    ["Do you or your partner get a pension?", SON, "Does your son or his partner get a pension?"],
    ['Does this apply to you: "you are over 60"?', SON, 'Does this apply to your son: "he is over 60"?'],
    ["Does your child live with you?", SON, "Does your child live with you?"],
    ["Is the home in Northfield?", SON, "Is the home in Northfield?"],
  ])("rewords: %s", (text, subject, expected) => expect(wordAbout(text, subject)).toBe(expected));
});

describe("storyAbout", () => {
  it.each([
    [["I'm 52 and my son is 17."], ["I am 17."]],
    [["My son lives in Leeds and works nights.", "I am retired."], ["I live in Leeds and work nights."]],
    [["He's a student but he doesn't pay his fees."], ["I am a student, and I don't pay my fees."]],
    [["My daughter is ill.", "She works."], []],
    [["My son's flat is damp."], ["My flat is damp."]],
    [["My son lives with me."], ["I live with my relative."]],
    [["I have a son who is disabled."], ["I am disabled."]],
    [["I work full time, but he's unemployed."], ["I am unemployed."]],
  ])("keeps what is about the son in %j", (sentences, expected) =>
    expect(storyAbout(sentences, SON)).toEqual(expected),
  );

  it("leaves the speaker's own story alone", () => {
    expect(storyAbout(["My son is 4."], { kind: "self" })).toEqual(["My son is 4."]);
  });
});
