import type { Condition } from "../../src/domain/rule.ts";
import { localModels } from "../../src/engine/models.ts";
import { turnPremise } from "../../src/reading/layout.ts";
import { inferredAnswer, readRule } from "../../src/reading/read-rule.ts";
import { heldOut } from "../prepare/files.ts";
import { told } from "../prepare/reader-row.ts";
import { readStories } from "../prepare/stories.ts";
import { asQuestion } from "../prepare/story-examples.ts";

const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95];

/** Prints the exported reader's precision and recall at each threshold, on held-out stories and replies. */
export async function tabulateThresholds(): Promise<void> {
  const models = localModels();
  const cases = [];
  for (const { name, questions, stories } of readStories("stories").filter((rule) => heldOut(rule.name))) {
    const conditions = questions.map((question, at) => ({ id: String(at), question }) as Condition);
    const rule = { outcome: { yes: name, no: "" }, logic: { all: conditions } };
    for (const { text, settles, replyTo } of stories) {
      const asked = questions[replyTo ?? -1];
      const { states } = await readRule(
        models,
        rule,
        asQuestion(name),
        asked ? [turnPremise(asked, text)] : told(text).premises,
      );
      const kind = (at: number): string => (!asked ? "story" : at === replyTo ? "reply" : "aside in a reply");
      cases.push(...questions.map((_, at) => ({ kind: kind(at), state: states[at], label: settles.get(at) })));
    }
  }
  for (const kind of new Set(cases.map((found) => found.kind))) {
    const own = cases.filter((found) => found.kind === kind);
    const rows = THRESHOLDS.map((sure) => {
      const taken = own.filter(({ state }) => inferredAnswer(state, sure) !== undefined);
      const right = taken.filter(({ state, label }) => inferredAnswer(state, sure) === label).length;
      const percent = (whole: number): number => Math.round((1000 * right) / whole) / 10;
      return {
        kind,
        sure,
        precision: percent(taken.length),
        recall: percent(own.filter(({ label }) => label !== undefined).length),
      };
    });
    console.table(rows);
  }
}
