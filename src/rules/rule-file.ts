import type { Compiled } from "../domain/rule.ts";
import { RuleFile } from "./files/format.ts";
import { type Merged, merge, served } from "./files/merge.ts";
import { readYaml } from "./files/yaml.ts";

export { RuleFileChanged, readRuleFile, ruleFilePath, saveRule } from "./files/disk.ts";
export { entryOf } from "./files/entries.ts";
export { YamlFileError } from "./files/yaml.ts";

/** A compiled document with its rule file laid over it. Throws a `YamlFileError` that names `path` and the line. */
export function applyRuleFile(compiled: Compiled, yamlText: string, path: string): Compiled {
  return { ...compiled, rules: mergeRuleFile(compiled, yamlText, path).flatMap((merged) => served(merged) ?? []) };
}

/** Every rule of a document beside what its rule file says of it, those switched off included. */
export function mergeRuleFile(compiled: Compiled, yamlText: string | undefined, path: string): Merged[] {
  if (yamlText === undefined) return merge(compiled, []);
  const { value, lineOf } = readYaml(RuleFile, yamlText, path);
  return merge(compiled, value.rules, (index) => lineOf(["rules", index]));
}
