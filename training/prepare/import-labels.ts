// Converts drafts of labels on public text to offsets: import-labels.ts DATA DRAFT... > training/data/labels/NAME.jsonl
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { applyMarkup, sections } from "./markup.ts";
import { toOffsets } from "./offsets.ts";
import { parseSource, publicSources } from "./pages.ts";

/** A page that lost more of its labels than this would teach that its rules are not rules. */
const MOST_LOST = 0.15;

const [data = "", ...files] = process.argv.slice(2);
const find = publicSources({ data, sharc: join(data, "sharc", "train_partial.json") });
const drafts = new Map<string, string>();
for (const { name, markup } of files.flatMap((file) => sections(readFileSync(file, "utf8")))) {
  drafts.set(name, `${drafts.get(name) ?? ""}\n${markup}`);
}
for (const [name, markup] of drafts) {
  const document = parseSource(find(name));
  const { labelled, lost } = applyMarkup(document, markup);
  const kept = lost <= MOST_LOST * labelled.length;
  if (lost) console.error(`${name}: ${labelled.length} found, ${lost} lost${kept ? "" : "; left out"}`);
  if (kept) console.log(JSON.stringify({ name, labels: labelled.map((label) => toOffsets(document, label)) }));
}
