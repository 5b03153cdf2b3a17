import { createHash } from "node:crypto";
import { readDocument } from "../../src/documents/read.ts";
import type { Compiled, Rule } from "../../src/domain/rule.ts";
import { conditionId, textId } from "../../src/rules/ids.ts";
import { quoteAt, sectionName } from "../../src/rules/outline.ts";

export const SCHEME = `# Support Scheme

## 1. Hardship Grant

It is a single payment. Call us to hear more.

You qualify for the Hardship Grant if:

- you live in Northfield
- you are out of work
- your savings are under £6,000

## 2. Warmth Payment

You qualify for the Warmth Payment if any of these apply:

- you live in Northfield
- you’re 66 or over
- you have a child under 5

Carers may be treated as over 66.

Write <img src=x onerror=alert(1)> on the form.
`.replace("<", "\\<");

/** Stands in for the compiler. It joins every list by "all", and so misreads, and doubts, one that says "any". */
export async function compileScheme(text = SCHEME, path = "scheme.md"): Promise<Compiled> {
  const document = await readDocument(Buffer.from(text), path);
  const version = createHash("sha256").update(text).digest("hex");
  const whole = document.blocks.map(({ text }, block) => quoteAt(document, { block, start: 0, end: text.length }));
  const rules = whole.flatMap((opener, index): Rule[] => {
    const title = /^You (?:qualify|are eligible) for the (.+?) if/.exec(opener.quote)?.[1];
    if (!title) return [];
    const items = whole.filter(({ place }) => document.blocks[place.block]?.parent === index);
    const passage = [opener, ...items, ...whole.filter(({ quote }) => quote.startsWith(`You cannot get the ${title}`))];
    const conditions = items.map((item) => {
      const question = `Is it true that ${item.quote}?`;
      return { id: conditionId(question), question, ...item };
    });
    return [
      {
        id: `r${textId([path, ...passage.map(({ quote }) => quote)].join(" "))}`,
        title,
        document: path,
        documentTitle: document.title,
        version,
        section: sectionName(document, index),
        outcome: { yes: `You qualify for the ${title}`, no: `You do not qualify for the ${title}` },
        logic: { all: conditions },
        passage,
        caveats: [],
        tiers: [],
        doubts: opener.quote.includes("any") ? ["It is not clear whether all or only one must hold."] : [],
        reviewed: false,
      },
    ];
  });
  return { document, version, rules, vectors: {} };
}
