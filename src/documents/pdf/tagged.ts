import { group, linesOf, type TextLine } from "./lines.ts";
import type { Page, Run, Tag } from "./pages.ts";
import type { Passage } from "./passage.ts";

const SKIPPED = /^(?:TOC|TOCI|Artifact)$/;
const BLOCK = /^(?:Root|Document|Part|Art|Sect|Div|BlockQuote|Caption|Figure|Note|Title|P|H\d?|L|LI|Table|T[RDH])$/;
/** A tag tree that reaches less of the page's text than this is not to be trusted. */
const LEAST_COVERAGE = 0.8;
const LARGEST_BODY_SIZE = 18;

/** A page's passages by its tag tree, or nothing if it has no usable one. */
export function taggedPassages({ runs, tags }: Page): Passage[] | undefined {
  const runsByTag = new Map<string | undefined, Run[]>();
  for (const run of runs) runsByTag.get(run.tag)?.push(run) ?? runsByTag.set(run.tag, [run]);
  const runsOf = (tag: Tag): Run[] => (tag.id ? (runsByTag.get(tag.id) ?? []) : (tag.children ?? []).flatMap(runsOf));
  const length = (some: Run[]): number => some.reduce((sum, run) => sum + run.text.length, 0);
  if (!tags || length(runsOf(tags)) < length(runs) * LEAST_COVERAGE) return undefined;

  const passages: Passage[] = [];
  let pending: Run[] = [];
  let opensItem = false;
  const flush = (level: number | undefined, inItem: boolean): void => {
    // A label waits for the text that it numbers.
    if (pending.length === 0 || (opensItem && length(pending) <= 5 && !/\p{L}{2}/u.test(pending[0]?.text ?? "")))
      return;
    const lines = linesOf(pending);
    if (level) passages.push({ role: "heading", lines, level });
    else passages.push({ role: opensItem ? "item" : inItem ? "inside-item" : "paragraph", lines });
    [pending, opensItem] = [[], false];
  };
  const visit = (tag: Tag, level: number | undefined, inItem: boolean): void => {
    const role = tag.role ?? "";
    if (tag.id) for (const run of runsOf(tag)) pending.push(run);
    if (tag.id || SKIPPED.test(role)) return;
    if (role === "LI") opensItem = false;
    if (BLOCK.test(role)) flush(level, inItem);
    const rows =
      role === "Table" ? rowTags(tag).map((row) => (row.children ?? []).map((cell) => linesOf(runsOf(cell)))) : [];
    if (rows.some((cells) => cells.length > 1)) return void passages.push({ role: "table", rows });

    const ownLevel = /^(?:H\d?|Title)$/.test(role) ? Number(role[1]) || 1 : level;
    if (role === "LI") opensItem = true;
    for (const inner of tag.children ?? []) visit(inner, ownLevel, inItem || role === "LI");
    if (role === "LI" && opensItem && pending.length > 0)
      passages.push({ role: "item", lines: linesOf(pending.splice(0)) });
    if (role === "LI") opensItem = false;
    if (BLOCK.test(role)) flush(ownLevel, inItem || role === "LI");
  };
  visit(tags, undefined, false);
  return group(passages, isCutLine).map(([first, ...rest]) =>
    first?.role === "paragraph" ? { ...first, lines: [first, ...rest].flatMap(linesIn) } : (first as Passage),
  );
}

/** Layout programs may tag each line of a text box as a paragraph of its own. */
function isCutLine(a: Passage, b: Passage): boolean {
  if (a.role !== "paragraph" || b.role !== "paragraph") return false;
  const [before, line] = [a.lines.at(-1), b.lines[0]];
  if (!before || !line || a.lines.length > 1 || /[.:;?!]$/.test(before.text)) return false;
  const isNextLine =
    line.y > before.y && line.y - before.y < line.size * 1.5 && Math.abs(line.size - before.size) < 0.5;
  const isDisplay = line.size > LARGEST_BODY_SIZE;
  return isNextLine && (isDisplay || /^\p{Ll}/u.test(line.text));
}

function linesIn(passage: Passage): TextLine[] {
  return passage.role === "table" ? [] : passage.lines;
}

function rowTags(tag: Tag): Tag[] {
  return tag.role === "TR" ? [tag] : (tag.children ?? []).flatMap(rowTags);
}
