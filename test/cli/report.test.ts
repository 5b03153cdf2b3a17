import { expect, onTestFinished, test } from "vitest";
import { reportOf } from "../../src/cli/report-tables.ts";
import { reportText, tableCsv } from "../../src/cli/report-text.ts";
import { Records } from "../../src/engine/records.ts";
import type { Outcome } from "../../src/engine/turn.ts";
import { openSqlite } from "../../src/storage/sqlite.ts";

const DAY_MS = 24 * 3600_000;
const [EARLIER, NOW] = ["2027-01-01T09:00:00Z", "2027-01-02T12:00:00Z"];
const rule = { id: "r", title: "Grant", document: "a.md", documentTitle: "A" };
const about = (conversation: string, at = EARLIER) => ({ conversation, at, interview: "1", rule });
const asked = (who: string, question: string, at?: string): Outcome => ({
  kind: "asked",
  condition: "c",
  question,
  ...about(who, at),
});
const decided = (who: string, verdict: "yes" | "no"): Outcome => ({
  kind: "verdict",
  verdict,
  doubts: [],
  ...about(who),
});
const declined = (conversation: string, question: string, at = EARLIER): Outcome => ({
  kind: "declined",
  question,
  conversation,
  at,
});

test("an interview counts once, by how it ended", () => {
  const outcomes: Outcome[] = [
    ...[asked("ann", "Resident?"), decided("ann", "no"), decided("ann", "yes"), asked("ann", "Resident?")],
    ...[asked("bo", "Resident?"), asked("bo", "Savings?"), asked("cy", "Resident?", NOW)],
    ...[declined("ann", "Dog licence?"), declined("bo", "dog  licence?")],
    { kind: "feedback", helpful: false, comment: "Too slow", ...about("ann") },
  ];
  expect(reportOf(outcomes, new Date(NOW))).toEqual({
    rules: [
      { rule: "Grant", document: "a.md", interviews: 3, yes: 1, no: 0, depends: 0, "gave up": 1, "under way": 1 },
    ],
    stops: [{ people: 1, rule: "Grant", document: "a.md", question: "Savings?" }],
    feedback: [{ day: "2027-01-01", rule: "Grant", helpful: "no", reason: "", comment: "Too slow" }],
    unanswered: [{ times: 2, question: "dog licence?" }],
  });
});

test("a person's words stay text in a spreadsheet and in a terminal", () => {
  const report = reportOf([declined("ann", '=sum("a",1)\x1b[2J')], new Date(NOW));
  expect(tableCsv(report.unanswered)).toContain(`1,"'=sum(""a"",1)`);
  expect(reportText(report)).not.toContain("\x1b");
});

test("records are forgotten with their conversation, and old ones expire though the person comes back", async () => {
  let now = 0;
  const store = openSqlite(":memory:", 2 * DAY_MS, () => now);
  onTestFinished(() => store.close());
  const records = new Records(store);
  for (const at of [EARLIER, NOW]) {
    for (const who of ["ann", "anne"]) records.add(declined(who, "Dog licence?", at));
    if (at === NOW) records.add({ kind: "forgotten", conversation: "ann", at });
    await Promise.all([records.settled("ann"), records.settled("anne")]);
    now += DAY_MS;
  }
  expect(await records.all()).toEqual([declined("anne", "Dog licence?", NOW)]);
});
