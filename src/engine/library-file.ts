import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { DocumentError, LIMITS } from "../documents/errors.ts";
import type { Compiled, Rule } from "../domain/rule.ts";
import { applyRuleFile, readRuleFile, ruleFilePath } from "../rules/rule-file.ts";
import type { Compiler } from "./compiler.ts";
import { digest, type LibraryCache } from "./library-cache.ts";

/** Where a library's files come from, and what compiles them. */
export type Source = { folder: string; cache: LibraryCache; compiler: Compiler };

/** A document ready to serve, and the mistake in its rule file if that could not be applied. */
export type Loaded = { compiled: Compiled; mistake?: Error };

/** Compiles a document unless the cache has it. */
export async function compileFile({ folder, cache, compiler }: Source, path: string): Promise<Compiled> {
  if ((await stat(join(folder, path))).size > LIMITS.fileBytes) throw new DocumentError(path, "too-large");
  const bytes = await readFile(join(folder, path));
  const version = digest(bytes);
  return cache.compiled([path, version], () => compiler.compile(bytes, path, version));
}

/** A compiled document with its rule file and display name applied. */
export async function loadFile(source: Source, path: string, name?: string): Promise<Loaded> {
  const { folder, cache, compiler } = source;
  const plain = await compileFile(source, path);
  let corrected = plain;
  let mistake: Error | undefined;
  try {
    const text = readRuleFile(folder, path);
    if (text !== undefined) corrected = applyRuleFile(plain, text, ruleFilePath(path));
  } catch (error) {
    mistake = error as Error;
    // The operator found these rules wrong enough to correct, so they must not give a flat verdict.
    corrected = mapRules(plain, (rule) => ({ ...rule, doubts: [...rule.doubts, "Its rule file has a mistake."] }));
  }
  const named = name ? renamed(corrected, name) : corrected;
  if (named === plain) return { compiled: plain };
  const key = [path, plain.version, named.document.title, JSON.stringify(named.rules)];
  return { compiled: await cache.compiled(key, () => compiler.withVectors(named)), mistake };
}

/** Numbers that change whenever a document or its rule file does, without reading either. */
export function fileStamps(folder: string, path: string): Promise<number[][]> {
  const stamp = (name: string): Promise<number[]> =>
    stat(join(folder, name)).then(
      ({ size, mtimeMs, ctimeMs }) => [size, mtimeMs, ctimeMs],
      () => [],
    );
  return Promise.all([stamp(path), stamp(ruleFilePath(path))]);
}

function renamed(compiled: Compiled, title: string): Compiled {
  return {
    ...mapRules(compiled, (rule) => ({ ...rule, documentTitle: title })),
    document: { ...compiled.document, title },
  };
}

function mapRules(compiled: Compiled, change: (rule: Rule) => Rule): Compiled {
  return { ...compiled, rules: compiled.rules.map(change) };
}
