import { listDocuments } from "../../documents/folder.ts";
import type { Compiled } from "../../domain/rule.ts";
import { digest } from "../../engine/library-cache.ts";
import { quotesOf } from "../../rules/files/entries.ts";
import type { Entry } from "../../rules/files/format.ts";
import { isFound } from "../../rules/files/locate.ts";
import type { Merged } from "../../rules/files/merge.ts";
import { sentencesOf, textAt } from "../../rules/outline.ts";
import { entryOf, mergeRuleFile, readRuleFile, ruleFilePath, saveRule } from "../../rules/rule-file.ts";
import { drawDocument } from "../pages/source.ts";
import { placed } from "./preview.ts";

/** A folder under review. `compile` gives a document as it now stands, without its rule file. */
export type Desk = { folder: string; compile(path: string): Promise<Compiled> };

/** Where a rule stands. The page lists them in this order. */
export type State = "doubtful" | "unreviewed" | "draft" | "approved" | "off";

/** A document's rules, or why they cannot be shown. */
export type Listing = {
  path: string;
  title: string;
  problem?: string;
  rules: { id: string; title: string; state: State }[];
};

/** A document to work on. `revision` stands for it and its rule file, and a save must bring it back. */
export type Opened = {
  path: string;
  title: string;
  revision: string;
  markup: string;
  sentences: string[];
  /** `fresh` is the compiler's reading, to start again from. */
  rules: { id: string; state: State; doubts: string[]; entry: Entry; fresh?: Entry }[];
};

/** A request that cannot be met, with its HTTP status and a message for the operator. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Every document in the folder. */
export async function listRules(desk: Desk): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const path of await listDocuments(desk.folder)) {
    try {
      const compiled = await desk.compile(path);
      const { merged } = withRuleFile(desk, compiled);
      const rules = merged.map((item) => ({ id: item.rule.id, title: item.rule.title, state: stateOf(item) }));
      listings.push({ path, title: compiled.document.title, rules });
    } catch (error) {
      listings.push({ path, title: path, problem: (error as Error).message, rules: [] });
    }
  }
  return listings;
}

/** The compiler's reading of a document. Only what the folder lists can be named. */
export async function compiledAt(desk: Desk, path: string): Promise<Compiled> {
  if ((await listDocuments(desk.folder)).includes(path)) return desk.compile(path);
  throw new Refusal(404, "That document is not in the folder.");
}

/** A document with its rules as the editor takes them. */
export function open(desk: Desk, compiled: Compiled): Opened {
  const { document } = compiled;
  const { merged, revision } = withRuleFile(desk, compiled);
  const rules = merged.map((item) => {
    const fresh = item.fresh && entryOf(compiled, item.fresh, "draft");
    const entry = item.saved?.entry ?? entryOf(compiled, item.rule, "draft");
    return { id: item.rule.id, state: stateOf(item), doubts: item.rule.doubts, entry, fresh };
  });
  const sentences = sentencesOf(document).map((place) => textAt(document, place));
  return {
    path: document.path,
    title: document.title,
    revision,
    markup: drawDocument(document).markup,
    sentences,
    rules,
  };
}

/** Saves the rule `id`, or a new one, and gives the id that it then has. */
export function save(desk: Desk, compiled: Compiled, change: { revision: string; id?: string; entry: Entry }): string {
  const { text, merged, revision } = withRuleFile(desk, compiled);
  if (revision !== change.revision) {
    throw new Refusal(409, "The document or its rule file has changed since you opened it. Nothing was saved: reload.");
  }
  const before = merged.find(({ rule }) => rule.id === change.id);
  const rule = { ...placed(compiled, change.entry), ...(before && { id: before.rule.id }) };
  const { status } = change.entry;
  const lost = quotesOf(rule).find(({ place }) => !isFound(place));
  if (lost && status !== "off") throw new Refusal(422, `“${lost.quote}” is not in the document. Change or remove it.`);
  const stamped = entryOf(compiled, rule, status);
  // A draft does not settle a changed passage, and a rule that has left the document has no new passage to save.
  const unsettled = status === "draft" ? before?.saved?.misfits.length : stamped.passage.length === 0;
  const { section, passage, stamp } = before?.saved?.entry ?? change.entry;
  const entry = unsettled ? { ...stamped, section, passage, stamp } : stamped;
  const index = before?.saved?.index;
  saveRule(desk.folder, compiled.document.path, text, entry, index);
  const at = index ?? merged.filter(({ saved }) => saved).length;
  return withRuleFile(desk, compiled).merged.find(({ saved }) => saved?.index === at)?.rule.id ?? rule.id;
}

function withRuleFile({ folder }: Desk, compiled: Compiled): { text?: string; merged: Merged[]; revision: string } {
  const { path } = compiled.document;
  const text = readRuleFile(folder, path);
  const merged = mergeRuleFile(compiled, text, ruleFilePath(path));
  return { text, merged, revision: digest(compiled.version, text ?? "") };
}

function stateOf({ fresh, saved, rule }: Merged): State {
  if (saved?.entry.status === "off" && !(fresh && saved.misfits.length > 0)) return "off";
  return rule.doubts.length > 0 ? "doubtful" : (saved?.entry.status ?? "unreviewed");
}
