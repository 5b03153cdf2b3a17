import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";

/** The keys and list positions that lead to a value. */
export type Path = PropertyKey[];

/** Something wrong in a file, with its line from 1. */
export type Mistake = { line: number; message: string };

/** A YAML file that cannot be used. The message has a `path:line: what is wrong` line for each mistake. */
export class YamlFileError extends Error {
  override readonly name = "YamlFileError";

  constructor(
    readonly path: string,
    readonly mistakes: Mistake[],
  ) {
    super(mistakes.map(({ line, message }) => `${path}:${line}: ${message}`).join("\n"));
  }
}

/** A file's checked value, and its syntax tree, which has the comments. */
export type YamlFile<Value> = { value: Value; tree: Document; lineOf(path: Path): number };

const MOST_DEPTH = 100;
const KINDS: Record<string, string> = {
  string: 'text. Put it in "double quotes" if it is a number or has a colon',
  array: 'a list, with "- " before each item',
  object: 'a set of "name: value" lines',
  record: 'a set of "name: value" lines',
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
};

/** Reads a file that a person wrote. Throws a `YamlFileError` unless it fits the schema. */
export function readYaml<Value>(schema: z.ZodType<Value>, text: string, path: string): YamlFile<Value> {
  const lineCounter = new LineCounter();
  const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const tree = parseDocument(source, { lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line || 1;
  const lineOf = (to: Path): number => lineAt(offsetOf(tree.contents, to));
  const refuse = (offset: number | undefined, message: string): never => {
    throw new YamlFileError(path, [{ line: lineAt(offset), message }]);
  };

  // Errors after the first are mostly its echoes.
  const [error] = tree.errors;
  if (error) refuse(error.pos[0], `${error.message}. Check the indentation, and put "quotes" round text with a colon.`);
  visit(tree, {
    Alias: (_, node) => refuse(node.range?.[0], 'Text that starts with * needs "double quotes".'),
    Collection: (_, node, above) =>
      above.length > MOST_DEPTH ? refuse(node.range?.[0], "Nested too deeply.") : undefined,
  });
  const result = schema.safeParse(tree.toJS(), { reportInput: true });
  if (result.success) return { value: result.data, tree, lineOf };
  const mistakes = explain(result.error.issues).map(({ path, message }) => ({ line: lineOf(path), message }));
  throw new YamlFileError(
    path,
    mistakes.sort((a, b) => a.line - b.line),
  );
}

/** A schema's complaints in plain words. Parse with `reportInput`, which tells a missing value from a wrong one. */
export function explain(issues: z.core.$ZodIssue[], above: Path = []): { path: Path; message: string }[] {
  return issues.flatMap((issue) => {
    const path = [...above, ...issue.path];
    const last = path.at(-1);
    const name = typeof last === "string" ? `"${last}"` : last === undefined ? "The file" : "This item";
    if (issue.code === "invalid_union" && issue.errors.length > 0) {
      const meant = issue.errors.reduce((best, form) => (misfit(form) < misfit(best) ? form : best));
      return explain(meant, path);
    }
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map((key) => ({ path: [...path, key], message: `"${key}" does not belong here.` }));
    }
    return { path, message: `${name} ${complaint(issue)}.` };
  });
}

function complaint(issue: z.core.$ZodIssue): string {
  if (issue.code === "custom") return issue.message;
  if (issue.input === undefined) return "is missing";
  if (issue.input === null || (issue.code === "too_small" && issue.origin !== "number")) return "is empty";
  if (issue.code === "invalid_type") return `must be ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code === "invalid_value") return `must be ${issue.values.join(" or ")}`;
  return issue.code === "too_small" ? `must be ${issue.minimum} or more` : `is wrong: ${issue.message}`;
}

/** How many keys stand between a value and one form of a union. */
function misfit(issues: z.core.$ZodIssue[]): number {
  const foreign = issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" && !issue.path.length ? issue.keys : [],
  );
  const missing = issues.filter(
    ({ code, path, input }) => code === "invalid_type" && path.length === 1 && input === undefined,
  );
  return 2 * foreign.length + missing.length / 2;
}

/** Where a path's value is written, or the nearest value above it that exists. */
function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  if (!isNode(node)) return undefined;
  if (isSeq(node) && typeof step === "number") return offsetOf(node.items[step], rest) ?? node.range?.[0];
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
  if (!pair) return node.range?.[0];
  return offsetOf(rest.length > 0 && isNode(pair.value) ? pair.value : pair.key, rest);
}
