import { readFile } from "node:fs/promises";
import { z } from "zod";

/** Some of ShARC's own rows spell these keys without the middle underscore. */
const Turn = z.preprocess(
  (turn) =>
    turn instanceof Object
      ? Object.fromEntries(Object.entries(turn).map(([key, value]) => [key.replace("followup", "follow_up"), value]))
      : turn,
  z.object({ follow_up_question: z.string(), follow_up_answer: z.string() }),
);

export const Row = z.object({
  utterance_id: z.union([z.string(), z.number()]),
  snippet: z.string().trim().min(1),
  question: z.string(),
  scenario: z.string().default(""),
  history: z.array(Turn).default([]),
});

export const LabelledRow = Row.extend({ answer: z.string(), evidence: z.array(Turn).default([]) });

/** Reads a JSON array of rows, and names the first thing that is wrong with it. */
export async function readRows<Schema extends z.ZodType>(file: string, row: Schema): Promise<z.infer<Schema>[]> {
  const text = new TextDecoder().decode(await readFile(file));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`${file} is not JSON: ${(error as Error).message}`);
  }
  const parsed = z.array(row).safeParse(json);
  if (parsed.success) return parsed.data;
  const [index, ...field] = parsed.error.issues[0]?.path ?? [];
  const where = index === undefined ? "" : `, row ${Number(index) + 1}${field.length ? `, ${field.join(".")}` : ""}`;
  throw new Error(`${file}${where}: ${parsed.error.issues[0]?.message}`);
}
