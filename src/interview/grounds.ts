import { decidingLeaves, evaluate, leaves, openLeaves, wanted } from "../domain/logic.ts";
import type { Part } from "../domain/reply.ts";
import type { Condition } from "../domain/rule.ts";
import { distinct, firm, type Known, possibleTiers, yesOrNo } from "./answers.ts";
import { type Interview, who } from "./conversation.ts";
import { smallestChange, stillToDo } from "./remedy.ts";
import { answerLine, cite, type Item, list, quoted, under, worded } from "./view.ts";
import type { Say } from "./wording.ts";

/** An outcome that binds or bars the person is not coloured as good news, nor its opposite as bad. */
const BURDEN = /\b(?:needs?|must|ha(?:ve|s) to|required|liable|bar(?:s|red)?|banned|prohibited|cannot|not)\b/i;

/** The headline that the person's own answers lead to, and the reasons for it. */
export function grounds(say: Say, interview: Interview): Part[] {
  const { rule } = interview;
  const known = firm(interview.answers);
  const value = evaluate(rule.logic, known);
  if (rule.doubts.length) return inDoubt(say, interview, known);
  if (value === undefined) return depending(say, interview, known);

  const burden = BURDEN.test(rule.outcome.yes);
  const toDo = value || burden ? [] : stillToDo(rule.logic, known);
  if (toDo.length) return notYet(say, interview, toDo);
  const tone = burden ? "neutral" : value ? "good" : "bad";
  return [
    { kind: "headline", text: outcome(interview, value), tone },
    ...answerList(say, interview, decidingLeaves(rule.logic, known)),
    ...(value ? tiers(say, interview, known) : remedy(say, interview, known)),
  ];
}

/** Conditions with their answers and quotes, each marked by whether it counts for or against. */
export function answerList(say: Say, interview: Interview, conditions: Condition[]): Part[] {
  const { rule, answers } = interview;
  const item = (condition: Condition): Item => {
    const value = firm(answers)(condition);
    const wants = wanted(rule.logic).filter(({ leaf }) => leaf.id === condition.id);
    const met = wants.length ? wants.some((want) => want.value === value) : value;
    const mark = value === undefined ? "unsure" : met ? "met" : "failed";
    return { text: answerLine(say, interview, condition), mark, citation: cite(rule, condition) };
  };
  return list(distinct(conditions).map(item));
}

function outcome(interview: Interview, value: boolean): string {
  return worded(interview, interview.rule.outcome[yesOrNo(value)]);
}

function inDoubt(say: Say, interview: Interview, known: Known): Part[] {
  const { rule } = interview;
  const answered = leaves(rule.logic).filter((condition) => known(condition) !== undefined);
  return [
    { kind: "headline", text: say("verdict.depends"), tone: "neutral" },
    ...under(say("verdict.doubt"), quoted(rule, rule.passage)),
    ...under(say("verdict.answers"), list(distinct(answered).map((c) => ({ text: answerLine(say, interview, c) })))),
  ];
}

function depending(say: Say, interview: Interview, known: Known): Part[] {
  const { rule } = interview;
  const meaning = (condition: Condition, answer: boolean): string => {
    const value = evaluate(rule.logic, (leaf) => (leaf.id === condition.id ? answer : known(leaf)));
    return value === undefined ? say("verdict.stillDepends") : outcome(interview, value);
  };
  const item = (condition: Condition): Item => ({
    text: say("verdict.eitherWay", {
      question: worded(interview, condition.question),
      yes: meaning(condition, true),
      no: meaning(condition, false),
    }),
    mark: "unsure",
    citation: cite(rule, condition),
  });
  return [
    { kind: "headline", text: say("verdict.depends"), tone: "neutral" },
    ...under(say("verdict.dependsOn"), list(distinct(openLeaves(rule.logic, known)).map(item))),
  ];
}

function notYet(say: Say, interview: Interview, toDo: Condition[]): Part[] {
  const items = toDo.map((condition): Item => ({ text: condition.quote, citation: cite(interview.rule, condition) }));
  return [
    { kind: "headline", text: say("verdict.notYet", { who: who(interview) }), tone: "neutral" },
    ...list(items),
    { kind: "text", text: say("verdict.onceDone", { outcome: outcome(interview, true) }) },
  ];
}

function tiers(say: Say, { rule }: Interview, known: Known): Part[] {
  const possible = possibleTiers(rule, known);
  const settled = possible.some(({ logic }) => evaluate(logic, known));
  if (rule.tiers.length && !possible.length) return [{ kind: "text", text: say("verdict.noTier") }];
  const items = possible.map((tier) => ({ text: tier.gives, citation: cite(rule, tier) }));
  return under(say(settled ? "verdict.tier" : "verdict.possibleTiers"), list(items));
}

function remedy(say: Say, interview: Interview, known: Known): Part[] {
  const needs = smallestChange(interview.rule.logic, known);
  const lines = (unknown: boolean): Part[] => {
    const chosen = needs.filter(({ condition }) => (known(condition) === undefined) === unknown);
    const line = ({ condition, value }: (typeof needs)[number]): Item => ({
      text: answerLine(say, interview, condition, { value: yesOrNo(value), basis: "asked" }),
    });
    return list(chosen.map(line));
  };
  return [...under(say("verdict.change"), lines(false)), ...under(say("verdict.changeAlso"), lines(true))];
}
