import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Where the public data is. */
export type Sources = { data: string; sharc: string };

/** Rows to train on, and rows from other sources to validate on. */
export type Split = { train: object[]; validation: object[] };

export const OUR_DATA = fileURLToPath(new URL("../data", import.meta.url));

/** The text of each file in one folder of our labelled data. */
export function ourFiles(folder: string): string[] {
  const names = readdirSync(join(OUR_DATA, folder)).sort();
  return names.map((name) => readFileSync(join(OUR_DATA, folder, name), "utf8"));
}

export function jsonLines<T>(text: string): T[] {
  return text.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line)] : []));
}

/** Whether a source is kept aside for validation. About one in nine is, whatever else is added. */
export function heldOut(source: string): boolean {
  return createHash("sha1").update(source).digest().readUInt32BE() % 9 === 0;
}
