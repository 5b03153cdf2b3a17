import { Random } from "../../src/cli/evaluation/random.ts";
import { leaves } from "../../src/domain/logic.ts";
import type { Condition } from "../../src/domain/rule.ts";
import { compileRules } from "../../src/engine/compile.ts";
import { localModels } from "../../src/engine/models.ts";
import type { Sources } from "../prepare/files.ts";
import { heldOutPages } from "./cases.ts";

const SAMPLE = 200;

/** Prints a sample of the questions compiled from held-out documents, each after its condition, to be judged. */
export async function sampleQuestions(sources: Sources): Promise<void> {
  const models = localModels();
  const found: (Condition & { before: string })[] = [];
  for (const { document } of heldOutPages(sources)) {
    const conditions = (await compileRules(document, "", models)).flatMap(({ logic }) => leaves(logic));
    for (const condition of new Set(conditions)) {
      const { text = "", parent = -1 } = document.blocks[condition.place.block] ?? {};
      const before = `${document.blocks[parent]?.text} / ${text.slice(0, condition.place.start)}`.slice(-70);
      found.push({ ...condition, before });
    }
  }
  const sample = new Random(0).shuffled(found).slice(0, SAMPLE);
  for (const [at, { before, quote, question }] of sample.entries())
    console.log(`${at + 1}. …${before}[${quote}]\n   ${question}`);
  console.log(`${sample.filter(({ plain }) => plain).length} of ${sample.length} are the plain question.`);
}
