import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../src/cli/evaluation/random.ts";
import type { Sources } from "../prepare/files.ts";
import type { Answered, Situation, Tree } from "../prepare/sharc.ts";
import { readTrees } from "../prepare/sharc.ts";
import { foreignQuestion, remark } from "../prepare/sharc-examples.ts";

/** Writes the held-out ShARC rules as a file for `proviso eval`. All of its stories are by ShARC's crowd workers. */
export function writeValidationTurns(sources: Sources, out: string): void {
  const random = new Random(0);
  const trees = readTrees(sources).map((tree) => ({ ...tree, stories: [], views: [] }));
  const turn = ({ question, yes }: Answered): object => ({
    follow_up_question: question,
    follow_up_answer: yes ? "Yes" : "No",
  });
  const row = ({ snippet, question }: Tree, { scenario, history, evidence, answer }: Situation): object => ({
    snippet,
    question,
    scenario,
    history: history.map(turn),
    evidence: evidence.map(turn),
    answer,
  });
  const irrelevant = { scenario: "", history: [], evidence: [], answer: "Irrelevant" };
  const rows = trees
    .filter((tree) => tree.heldOut)
    .flatMap((tree) => [
      ...tree.scenarios.map((situation) => row(tree, situation)),
      ...tree.nodes.map((node) =>
        row(tree, { ...node, scenario: random.chance(0.5) ? remark(tree, trees, random) : "" }),
      ),
      ...(random.chance(0.5) ? [row({ ...tree, question: foreignQuestion(tree, trees, random) }, irrelevant)] : []),
    ]);
  writeFileSync(
    join(out, "turns.json"),
    JSON.stringify(rows.map((fields, at) => ({ utterance_id: String(at), ...fields }))),
  );
  console.log(`Wrote ${rows.length} turns to ${join(out, "turns.json")}`);
}
