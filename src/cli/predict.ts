import type { Command } from "commander";

/** Adds `proviso predict` and `proviso eval`. */
export function register(program: Command): void {
  const paper = ["--paper", "use BiAE's decision and T5's own choice of question, unconstrained"] as const;
  program
    .command("predict")
    .description("answer the turns of a file in ShARC's format")
    .argument("<file>", "a JSON array of {utterance_id, snippet, question, scenario, history}")
    .option(...paper)
    .action(async (file: string, options: { paper?: boolean }) => {
      const { predictFile } = await import("./evaluation/predict-file.ts");
      console.log(JSON.stringify(await predictFile(file, options.paper ?? false), null, 1));
    });
  program
    .command("eval")
    .description("score the answers to a labelled file in ShARC's format")
    .argument("<file>", "as for predict, with each row's answer and evidence")
    .option(...paper)
    .action(async (file: string, options: { paper?: boolean }) => {
      const { evaluateFile } = await import("./evaluation/evaluate-file.ts");
      console.log(await evaluateFile(file, options.paper ?? false));
    });
}
