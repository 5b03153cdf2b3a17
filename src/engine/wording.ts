import { readFileSync } from "node:fs";
import { z } from "zod";
import { decode } from "../documents/decode.ts";
import { PLACEHOLDER, type Wording } from "../interview/wording.ts";
import { readYaml } from "../rules/files/yaml.ts";

const BUILT_IN = new URL("../../dialogs/wording.yaml", import.meta.url);

/** The built-in wording, with any keys from an operator's file in their place. Throws naming every mistake in it. */
export function loadWording(overridePath?: string): Wording {
  const wording = Object.fromEntries(entriesOf(BUILT_IN)) as Wording;
  if (!overridePath) return wording;
  const overrides = entriesOf(overridePath);
  const mistakes = overrides.flatMap(([key, text]) => mistakesIn(key, text, wording));
  if (mistakes.length) throw new Error([`The wording file ${overridePath} has mistakes:`, ...mistakes].join("\n  "));
  return { ...wording, ...(Object.fromEntries(overrides) as Wording) };
}

function entriesOf(file: string | URL): [string, unknown][] {
  try {
    const path = String(file);
    return flatten(readYaml(z.unknown(), decode(readFileSync(file), path, "text"), path).value ?? {}, []);
  } catch (cause) {
    throw new Error(`The wording file ${file} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

function flatten(node: unknown, path: string[]): [string, unknown][] {
  if (typeof node !== "object" || node === null || Array.isArray(node)) return [[path.join("."), node]];
  return Object.entries(node).flatMap(([key, value]) => flatten(value, [...path, key]));
}

function mistakesIn(key: string, text: unknown, wording: Wording): string[] {
  if (Object.keys(wording).some((known) => known.startsWith(`${key}.`))) {
    return [`"${key}" needs indented "name: text" lines under it.`];
  }
  if (!Object.hasOwn(wording, key)) return [`"${key}" is not a key of dialogs/wording.yaml.`];
  if (typeof text !== "string" || !text.trim()) return [`"${key}" must be some text. Put it in quotes.`];
  const allowed: string[] = wording[key]?.match(PLACEHOLDER) ?? [];
  const unknown = text.match(PLACEHOLDER)?.filter((name) => !allowed.includes(name)) ?? [];
  return unknown.map((name) => `"${key}" cannot use ${name}. It can use ${allowed.join(", ") || "no placeholder"}.`);
}
