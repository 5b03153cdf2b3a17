import { randomUUID } from "node:crypto";
import { z } from "zod";
import { leaves } from "../domain/logic.ts";
import type { Reply, Turn } from "../domain/reply.ts";
import { plainWords } from "../language/words.ts";
import { readYaml } from "../rules/files/yaml.ts";
import type { Engine } from "./engine.ts";

const text = z.string().trim().min(1);
const typed = z.union([text, z.number(), z.boolean()]).transform((value) => {
  if (typeof value === "boolean") return value ? "yes" : "no";
  const word = /^(yes|no|unsure)\.?$/i.exec(String(value))?.[1]?.toLowerCase();
  return word === "unsure" ? "I don't know" : (word ?? String(value));
});

const Case = z.strictObject({
  name: text.optional().describe("What the case shows."),
  question: text.describe("What the person asks."),
  story: text.optional().describe("What they say about themselves, before the question."),
  answers: z
    .record(text, typed)
    .optional()
    .describe("Words from a question, and the reply to it: yes, no, unsure, or what the person would type."),
  today: z.iso.date().optional().describe("The date of the conversation, for a rule that depends on it."),
  rule: text.optional().describe("The title of the rule that must decide it."),
  says: text.optional().describe("Words that the last reply must have, such as an amount."),
  expect: z.enum(["yes", "no", "depends", "declined"]).describe("The verdict, the way round that it was asked."),
});

/** A file of the operator's cases. */
export const CasesFile = z.strictObject({ cases: z.array(Case).min(1) }).meta({ title: "Proviso cases" });

/** One conversation and how it must end. */
export type Case = z.infer<typeof Case> & { line: number };

/** What happened in a case. It passed if there is no `failure`. */
export type CaseResult = { failure?: string; transcript: { from: "person" | "bot"; text: string }[] };

type Step = { say: string } | { failure: string } | undefined;

const MOST_TURNS = 200;

/** The cases in a file. Throws a `YamlFileError` that names `path` and the line. */
export function readCases(yamlText: string, path: string): Case[] {
  const { value, lineOf } = readYaml(CasesFile, yamlText, path);
  return value.cases.map((item, index) => ({ ...item, line: lineOf(["cases", index]) }));
}

/** Plays a case's person in a new conversation, by typing alone. */
export async function runCase(engine: Pick<Engine, "turn">, test: Case, now = new Date()): Promise<CaseResult> {
  const conversation = `case-${randomUUID()}`;
  const at = (test.today ? new Date(`${test.today}T12:00Z`) : now).toISOString();
  const transcript: CaseResult["transcript"] = [];
  let say = [test.story, test.question].filter(Boolean).join("\n");
  let asked: string | undefined;
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const reply = await engine.turn(conversation, { id: String(turn), at, text: say });
    transcript.push({ from: "person", text: say }, { from: "bot", text: wordsOf(reply) });
    const asking = reply.turn.status === "asking" ? reply.turn.asking : undefined;
    if (asking && asking === asked) return { failure: `The reply “${say}” did not answer the question.`, transcript };
    const step = nextStep(reply.turn, test);
    if (!step) return { failure: mismatch(reply, test), transcript };
    if ("failure" in step) return { failure: step.failure, transcript };
    [say, asked] = [step.say, asking];
  }
  return { failure: `There was no verdict after ${MOST_TURNS} turns.`, transcript };
}

function nextStep({ status, rule, asking, answers = {}, choices = [], tiers = [] }: Turn, test: Case): Step {
  const conditions = [...(rule ? [rule] : []), ...tiers].flatMap(({ logic }) => leaves(logic));
  const questions = new Map(conditions.map(({ id, question }) => [id, question]));
  if (status === "choosing") {
    const index = choices.findIndex(({ title }) => sameWords(title, test.rule ?? ""));
    const titles = choices.map(({ title }) => title).join("; ");
    return index >= 0 ? { say: String(index + 1) } : { failure: `It offered a choice: ${titles}. Name one in "rule".` };
  }
  if (status === "confirming") {
    // Where the case has its own answer and the story was read otherwise, the person would object.
    const disputed = Object.entries(answers).some(([id, { value, basis }]) => {
      return basis === "inferred" && (answerTo(questions.get(id) ?? "", test) ?? value) !== value;
    });
    return { say: disputed ? "no" : "yes" };
  }
  if (status !== "asking") return undefined;
  const question = questions.get(asking ?? "") ?? "";
  const say = answerTo(question, test);
  return say ? { say } : { failure: `It asked “${question}”, which "answers" does not cover.` };
}

/** The reply whose words the question has. Of several, the one with the most words. */
function answerTo(question: string, { answers = {} }: Case): string | undefined {
  const fitting = Object.entries(answers).filter(([words]) => hasWords(question, words));
  return fitting.sort(([a], [b]) => b.length - a.length)[0]?.[1];
}

function mismatch(reply: Reply, { expect, rule, says }: Case): string | undefined {
  const { verdict, status, rule: used } = reply.turn;
  if (rule && used && !sameWords(used.title, rule)) return `Expected the rule “${rule}”, but it used “${used.title}”.`;
  const got = status === "informing" ? "information and no verdict" : (verdict ?? status);
  if (got !== expect) return `Expected ${expect}, but got ${got}.`;
  return says && !hasWords(wordsOf(reply), says) ? `The last reply does not say “${says}”.` : undefined;
}

function hasWords(whole: string, part: string): boolean {
  return ` ${plainWords(whole).join(" ")} `.includes(` ${plainWords(part).join(" ")} `);
}

function sameWords(a: string, b: string): boolean {
  return hasWords(a, b) && hasWords(b, a);
}

function wordsOf({ parts }: Reply): string {
  const lines = parts.flatMap((part) => {
    if (part.kind === "list") return part.items.map(({ text, mark }) => `- ${text}${mark ? ` (${mark})` : ""}`);
    if (part.kind === "options") return part.options.map(({ title }) => `- ${title}`);
    return part.kind === "quote" ? `“${part.citation.quote}”` : part.text;
  });
  return lines.join("\n");
}
