import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import writeFileAtomic from "write-file-atomic";
import { decode } from "../../documents/decode.ts";
import type { Entry } from "./format.ts";
import { emptyRuleFile, withEntry } from "./write.ts";

const SCHEMA = fileURLToPath(new URL("../../../schema/rules.schema.json", import.meta.url));

/** Someone else changed a rule file between reading and saving. */
export class RuleFileChanged extends Error {
  override readonly name = "RuleFileChanged";

  constructor(readonly path: string) {
    super(`${path} was changed by someone else, so nothing was saved. Reload to see their change.`);
  }
}

/** Where a document's rule file is: beside it, as `scheme.pdf.rules.yaml`. */
export function ruleFilePath(documentPath: string): string {
  return `${documentPath}.rules.yaml`;
}

/** The text of a document's rule file, if it has one. Throws a `DocumentError` if it is not text. */
export function readRuleFile(folder: string, documentPath: string): string | undefined {
  const path = ruleFilePath(documentPath);
  try {
    return decode(readFileSync(join(folder, path)), path, "text");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** Saves one rule, if the file has no mistake and still reads as `seen`. `index` is the rule that it replaces. */
export function saveRule(
  folder: string,
  documentPath: string,
  seen: string | undefined,
  entry: Entry,
  index?: number,
): void {
  const path = ruleFilePath(documentPath);
  const file = join(folder, path);
  const schema = relative(dirname(file), SCHEMA).replaceAll(sep, "/");
  const text = withEntry(seen ?? emptyRuleFile(schema), path, entry, index);
  // Both calls are synchronous, so that no other save of ours comes between them.
  if (readRuleFile(folder, documentPath) !== seen) throw new RuleFileChanged(path);
  writeFileAtomic.sync(file, text);
}
