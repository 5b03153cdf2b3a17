import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Row, readRows } from "../../src/cli/evaluation/rows.ts";
import { scratch } from "../scratch.ts";

function read(text) {
  const file = join(scratch(), "turns.json");
  writeFileSync(file, text);
  return readRows(file, Row);
}

const row = { utterance_id: "1", snippet: "A rule.", question: "Can I?" };

it("reads a file with a byte-order mark, and both spellings of a turn", async () => {
  const history = [{ followup_question: "Old?", follow_up_answer: "Yes" }];
  expect(await read(`\ufeff${JSON.stringify([{ ...row, history }])}`)).toEqual([
    { ...row, scenario: "", history: [{ follow_up_question: "Old?", follow_up_answer: "Yes" }] },
  ]);
});

it("names the row and field of a mistake", async () => {
  await expect(read(JSON.stringify([row, { ...row, snippet: 3 }]))).rejects.toThrow(/row 2, snippet/);
  await expect(read("[{")).rejects.toThrow(/is not JSON/);
});
