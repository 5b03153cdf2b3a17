import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { type Logic, leaves } from "../../src/domain/logic.ts";
import type { Condition, Rule } from "../../src/domain/rule.ts";
import { type Entry, RuleFile } from "../../src/rules/files/format.ts";
import { emptyRuleFile, withEntry } from "../../src/rules/files/write.ts";
import { conditionId } from "../../src/rules/ids.ts";
import {
  applyRuleFile,
  entryOf,
  RuleFileChanged,
  readRuleFile,
  saveRule,
  YamlFileError,
} from "../../src/rules/rule-file.ts";
import { compileScheme, SCHEME } from "./scheme.ts";

const compiled = await compileScheme();
const [grant, warmth] = compiled.rules as [Rule, Rule];
const fileOf = (...entries: Entry[]): string =>
  entries.reduce((text, entry) => withEntry(text, "f.yaml", entry), emptyRuleFile("schema.json"));
const rulesBy = (text: string, from = compiled): Rule[] => applyRuleFile(from, text, "f.yaml").rules;
const corrected = { ...warmth, logic: { any: leaves(warmth.logic) } };
const APPROVED = fileOf(entryOf(compiled, grant, "approved"), entryOf(compiled, corrected, "approved"));
const ADDED = `format: 1
rules:
  - title: Carers
    status: approved
    outcome:
      yes: You count as over 66.
      no: You do not count as over 66.
    logic:
      question: Are you a carer?
      quote: Carers
    passage:
      - Carers may be treated as over 66.
`;

describe("a rule file", () => {
  test("overrides the compiler, and approval clears its doubts", () => {
    expect(rulesBy(APPROVED)).toEqual([grant, corrected].map((rule) => ({ ...rule, doubts: [], reviewed: true })));
  });

  test("keeps a draft's doubts, and leaves out a rule that is off", () => {
    expect(rulesBy(fileOf(entryOf(compiled, grant, "off"), entryOf(compiled, corrected, "draft")))).toEqual([
      corrected,
    ]);
  });

  test("adds a rule that was written by hand", () => {
    const added = { section: "2. Warmth Payment", outcome: { yes: "You count as over 66" }, reviewed: true };
    expect(rulesBy(ADDED)).toMatchObject([grant, warmth, added]);
  });

  test("reads the same with a byte-order mark, CRLF and straight quotes", () => {
    expect(rulesBy(`\uFEFF${APPROVED.replaceAll("\n", "\r\n").replace(/(quote: you|- you)’/g, "$1'")}`)).toEqual(
      rulesBy(APPROVED),
    );
  });

  test("doubts a rule whose quote was mistyped", () => {
    const [rule] = rulesBy(APPROVED.replace("quote: you are out of work", "quote: you are out of luck"));
    expect(rule).toMatchObject({ reviewed: false, doubts: [expect.stringMatching(/line 6 .*out of luck/)] });
  });

  test.each([
    ["format: 1", "format: 2", '1: "format" must be 1.'],
    ["status: approved", "status: yes", '4: "status" must be approved or draft or off.'],
    ["question:", "questoin:", '9: "questoin" does not belong here.'],
    ["      quote: Carers\n", "", '9: "quote" is missing.'],
    ["quote: Carers", "quote: 66", '10: "quote" must be text.'],
    ["quote: Carers", "quote: Carers: all", "10: "],
    ["quote: Carers", "quote: *Carers", "10: Text that starts with *"],
    [/question.*\n.*Carers/, "any: []", '9: "any" is empty.'],
    [/question.*\n.*Carers/, "atLeast: 2\n      of: [{ question: A, quote: B }]", '9: "atLeast" is more than'],
    [/$/, ADDED.slice(ADDED.indexOf("  - title")), '13: "title" is used twice.'],
    [/.*/s, "", "1: The file is empty."],
    [/.*/s, "[".repeat(20_000), "1: "],
  ])("reports a mistake by line: %s", (from, to, message) => {
    expect(() => rulesBy(ADDED.replace(from, to))).toThrow(`f.yaml:${message}`);
  });

  test("has a JSON Schema, which `vitest --update` writes again", async () => {
    const schema = z.toJSONSchema(RuleFile);
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../../schema/rules.schema.json");
    const fits = new Ajv2020().compile(schema);
    expect([APPROVED, ADDED, ADDED.replace("quote:", "qoute:")].map((text) => fits(parse(text)))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe("when the document changes", () => {
  const edited = async (from: string | RegExp, to: string): Promise<Rule[]> =>
    rulesBy(APPROVED, await compileScheme(SCHEME.replace(from, to)));

  test.each([
    ["a figure changes", "£6,000", "£6,000,000", "£6,000,000"],
    ["an item is added", "£6,000\n", "£6,000\n- you rent\n", "now says “you rent”"],
    ["an item that another rule shares is removed", "- you live in Northfield\n", "", "has changed"],
    ["an item is nested", "- you are out", "  - you are out", "has changed"],
    ["the opener is reworded", "You qualify", "You are eligible", "no longer says “You qualify"],
    ["an exception is added far off", /$/, "\nYou cannot get the Hardship Grant twice.\n", "twice"],
  ])("only its rule goes back to review if %s", async (_, from, to, doubt) => {
    expect(await edited(from, to)).toMatchObject([
      { reviewed: false, doubts: expect.arrayContaining([expect.stringContaining(doubt)]) },
      { reviewed: true, doubts: [], logic: { any: [{ place: { block: expect.any(Number) } }, {}, {}] } },
    ]);
  });

  test.each([
    ["other text changes", "Call us", "Write to us.\n\nCall us"],
    ["sections are renumbered", "## 2.", "## 7."],
    ["it is saved with CRLF", /\n/g, "\r\n"],
  ])("rules stay approved if %s", async (_, from, to) => {
    expect((await edited(from, to)).map(({ reviewed }) => reviewed)).toEqual([true, true]);
  });

  test("a rule that has left the document is not served", async () => {
    expect((await edited(/## 1.*(?=## 2)/s, "")).map(({ title }) => title)).toEqual(["Warmth Payment"]);
  });

  test("a rule with no stamp notices new words too", async () => {
    const rules = rulesBy(ADDED, await compileScheme(SCHEME.replace("as over 66.", "as over 66. Not if paid.")));
    expect(rules[2]).toMatchObject({ reviewed: false, doubts: [expect.stringContaining("Not if paid.")] });
  });
});

describe("saving", () => {
  const entry = entryOf(compiled, grant, "approved");

  test("keeps comments, other rules and line endings", () => {
    const commented = APPROVED.replace("rules:\n", "rules:\n  # agreed in May\n")
      .replace("status: approved", "status: approved # by Ada")
      .replace("quote: you are out of work", "quote: you are out of work # or laid off")
      .replace("quote: your savings are under £6,000", "$& # check yearly");
    const changed = entryOf(compiled, { ...grant, logic: { any: leaves(grant.logic).slice(1, 2) } }, "draft");
    const text = withEntry(commented.replaceAll("\n", "\r\n"), "f.yaml", changed, 0);
    for (const kept of ["# agreed in May", "draft # by Ada", "out of work # or laid off", "# check yearly"]) {
      expect(text.split(kept)).toHaveLength(2);
    }
    expect(text).not.toMatch(/[^\r]\n/);
    expect(rulesBy(text)[1]).toEqual(rulesBy(APPROVED)[1]);
  });

  test("never overwrites a file that changed meanwhile or has a mistake", () => {
    const folder = mkdtempSync(join(tmpdir(), "proviso-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "scheme.md.rules.yaml");
    saveRule(folder, "scheme.md", undefined, entry);
    expect(rulesBy(readRuleFile(folder, "scheme.md") ?? "")[0]?.reviewed).toBe(true);
    expect(() => saveRule(folder, "scheme.md", undefined, entry)).toThrow(RuleFileChanged);
    writeFileSync(file, "rules: [");
    expect(() => saveRule(folder, "scheme.md", "rules: [", entry)).toThrow(YamlFileError);
    expect([readFileSync(file, "utf8"), readdirSync(folder)]).toEqual(["rules: [", ["scheme.md.rules.yaml"]]);
  });
});

describe("on random input", () => {
  const words = fc
    .oneof(
      fc.string({ unit: "grapheme" }),
      fc.string(),
      fc.constantFrom("no", "null", "1e3", "a: b", "# c", "*d", "e\nf"),
    )
    .map((text) => text.trim().replace(/\.$/, "!"))
    .filter(Boolean);
  const condition = fc
    .tuple(
      fc.constantFrom(...leaves(warmth.logic)),
      words,
      fc.subarray([{ reversed: true }, { attainable: true }, { group: "rows" }]),
    )
    .map(
      ([leaf, question, flags]): Condition => Object.assign({ ...leaf, id: conditionId(question), question }, ...flags),
    );
  const { logic } = fc.letrec<{ logic: Logic<Condition> }>((tie) => {
    const parts = fc.array(tie("logic"), { minLength: 1, maxLength: 3 });
    const groups = parts.chain((of) =>
      fc.constantFrom({ all: of }, { any: of }, { atLeast: of.length, of }, { not: { all: of } }),
    );
    return { logic: fc.oneof({ maxDepth: 3 }, condition, groups) };
  });

  test("a rule that is written reads back the same", () => {
    const trip = fc.property(words, words, logic, logic, (title, yes, logic, tier) => {
      const tiers = warmth.passage.slice(3).map((quote) => ({ ...quote, gives: title, logic: tier }));
      const rule = { ...warmth, title, outcome: { yes, no: yes }, logic, tiers, caveats: warmth.passage.slice(0, 1) };
      expect(rulesBy(fileOf(entryOf(compiled, rule, "draft")))).toEqual([grant, rule]);
    });
    fc.assert(trip, { seed: 4, numRuns: 60 });
  });

  test("a damaged file is read or is refused by line", () => {
    const noise = fc.oneof(
      fc.string(),
      fc.constantFrom("\n", "\t", ": ", "- ", "&a ", "*a", "!!binary ", "? ", "---\n", "<<: "),
    );
    const damage = fc.property(fc.nat(APPROVED.length), fc.nat(60), noise, (at, cut, added) => {
      try {
        rulesBy(APPROVED.slice(0, at) + added + APPROVED.slice(at + cut));
      } catch (error) {
        expect((error as Error).message).toMatch(/^f\.yaml:[1-9]\d*: /);
      }
    });
    fc.assert(damage, { seed: 4, numRuns: 200 });
  });
});
