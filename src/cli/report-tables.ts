import type { Outcome } from "../engine/turn.ts";

/** An interview that has been silent this long was given up, and is no longer under way. */
const GIVEN_UP_MS = 3600_000;

/** A row by its columns' names. */
export type Row = Record<string, string | number>;

/** The operator's report. No row says who a person is. */
export type Report = Record<"rules" | "stops" | "feedback" | "unanswered", Row[]>;

type Step = Extract<Outcome, { kind: "asked" | "verdict" }>;

/** Sums up outcomes that are in order of time. An interview counts once, by its last verdict if it reached one. */
export function reportOf(outcomes: Outcome[], now: Date): Report {
  const interviews = new Map<string, Step>();
  for (const outcome of outcomes) {
    if (outcome.kind !== "asked" && outcome.kind !== "verdict") continue;
    const key = `${outcome.conversation} ${outcome.interview}`;
    if (outcome.kind === "verdict" || interviews.get(key)?.kind !== "verdict") interviews.set(key, outcome);
  }
  const ends = [...interviews.values()].map((step) => {
    const silent = now.getTime() - Date.parse(step.at) > GIVEN_UP_MS;
    const end = step.kind === "verdict" ? step.verdict : silent ? "gave up" : "under way";
    return {
      rule: step.rule.title,
      document: step.rule.document,
      end,
      question: step.kind === "asked" ? step.question : "",
    };
  });

  const rules = groups(ends, ({ rule, document }) => ({ rule, document })).map(({ key, members }) => {
    const counts = ["yes", "no", "depends", "gave up", "under way"].map((name) => [
      name,
      members.filter(({ end }) => end === name).length,
    ]);
    return { ...key, interviews: members.length, ...Object.fromEntries(counts) };
  });
  const stops = groups(
    ends.filter(({ end }) => end === "gave up"),
    ({ rule, document, question }) => ({ rule, document, question }),
  );
  const unanswered = groups(
    outcomes.filter((outcome) => outcome.kind === "declined"),
    ({ question }) => ({ question: question.toLowerCase().replace(/\s+/g, " ").trim() }),
  );
  return {
    rules,
    stops: stops.map(({ key, members }) => ({ people: members.length, ...key })),
    feedback: outcomes.filter((outcome) => outcome.kind === "feedback").map(feedbackRow),
    unanswered: unanswered.map(({ key, members }) => ({ times: members.length, ...key })),
  };
}

function feedbackRow({ at, rule, helpful, reason = "", comment = "" }: Extract<Outcome, { kind: "feedback" }>): Row {
  const thumb = helpful === undefined ? "" : helpful ? "yes" : "no";
  return { day: at.slice(0, 10), rule: rule?.title ?? "", helpful: thumb, reason, comment };
}

/** Items that have the same key together, the largest group first. */
function groups<Item>(items: Item[], keyOf: (item: Item) => Row): { key: Row; members: Item[] }[] {
  const found = new Map<string, { key: Row; members: Item[] }>();
  for (const item of items) {
    const key = keyOf(item);
    const group = found.get(JSON.stringify(key)) ?? { key, members: [] };
    group.members.push(item);
    found.set(JSON.stringify(key), group);
  }
  return [...found.values()].sort((a, b) => b.members.length - a.members.length);
}
