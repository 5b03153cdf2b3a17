import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { applyRuleFile, readRuleFile } from "../../src/rules/rule-file.ts";
import { startReview } from "../../src/server/review/server.ts";
import { compileScheme, SCHEME } from "../rules/scheme.ts";

/** Reviews a scratch folder that holds the scheme. `served` gives the rules that the bot would then use. */
export async function reviewScheme() {
  const folder = mkdtempSync(join(tmpdir(), "proviso-"));
  const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);
  const compile = (path: string) => compileScheme(readFileSync(join(folder, path), "utf8"), path);
  write("scheme.md", SCHEME);
  const server = await startReview({ folder, compile });
  onTestFinished(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });
  const saved = () => readRuleFile(folder, "scheme.md");
  const served = async () => applyRuleFile(await compile("scheme.md"), saved() ?? "", "rules").rules;
  return { url: new URL(server.url), write, saved, served };
}
