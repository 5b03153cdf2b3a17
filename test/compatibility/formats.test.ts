import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Activity } from "botbuilder";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { conversationKey } from "../../src/bot/incoming.ts";
import { readDocument } from "../../src/documents/read.ts";
import { leaves } from "../../src/domain/logic.ts";
import type { Reply } from "../../src/domain/reply.ts";
import { applyRuleFile } from "../../src/rules/rule-file.ts";
import { openSqlite } from "../../src/storage/sqlite.ts";
import { scratch } from "../scratch.ts";
import { fakeEngine, textOf } from "../support/chat.ts";

// What a release stored must open in every later one. Never edit these fixtures: add a folder for a new format.
const fixture = (name: string): string => readFileSync(new URL(`./fixtures/format-1/${name}`, import.meta.url), "utf8");

const AT = "2026-03-02T10:00:00.000Z";
const ANN = { channelId: "msteams", conversation: { id: "chat", tenantId: "tenant" }, from: { id: "ann" } } as Activity;

test("a conversation in a format 1 database gives every turn again, and can be finished", async () => {
  const file = join(scratch(), "conversations.db");
  const database = new Database(file);
  database.exec(fixture("conversations.sql"));
  database.close();
  const store = openSqlite(file, 3600_000 * 24, () => Date.parse(AT));
  onTestFinished(() => store.close());
  const engine = fakeEngine({ store, rules: [] });
  const send = (id: string, text = ""): Promise<Reply> => engine.turn(conversationKey(ANN), { id, at: AT, text });

  for (const line of fixture("turns.jsonl").trim().split("\n")) {
    const { id, turn } = JSON.parse(line);
    expect((await send(id)).turn).toMatchObject(turn);
  }
  const verdict = await send("new", "yes");
  expect(verdict.turn).toMatchObject({ rule: { title: "Hardship Grant" }, verdict: "yes" });
  expect(textOf(verdict)).toContain("£4,000 is under £6,000");
});

test("a format 1 rule file gives all its rules, whatever the compiler now finds", async () => {
  const document = await readDocument(Buffer.from(fixture("scheme.md")), "scheme.md");
  const compiled = { document, version: "v1", rules: [], vectors: {} };
  const { rules } = applyRuleFile(compiled, fixture("scheme.md.rules.yaml"), "scheme.md.rules.yaml");
  expect(rules).toMatchObject([
    { title: "Hardship Grant", reviewed: true, doubts: [], logic: { all: [{}, {}, { not: {} }] } },
    {
      title: "Warmth Payment",
      reviewed: false,
      outcome: { yes: "You can get the Warmth Payment" },
      logic: { atLeast: 2 },
      caveats: [{ quote: "Carers may be treated as over 66." }],
      tiers: [{ gives: "£150", logic: { any: [{}, {}] } }],
    },
  ]);
  expect(rules.map(({ logic }) => leaves(logic).map(({ quote }) => quote))).toEqual([
    ["you live in Northfield", "your savings are under £6,000", "you are not in work"],
    ["you are 66 or over", "you have a child under 5", "you rent your home"],
  ]);
});
