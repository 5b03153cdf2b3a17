import { startsItem, typedMarker } from "../markers.ts";
import { group, type TextLine } from "./lines.ts";
import type { Typography } from "./typography.ts";

/** Cuts a passage's lines into paragraphs. Within one tag, only a clear sign ends a paragraph. */
export function paragraphsOf(lines: TextLine[], isTagged: boolean, typography: Typography): TextLine[][] {
  const right = lines.reduce((most, line) => Math.max(most, line.right), 0);
  const steps = lines.slice(1).map((line, index) => (line.y - (lines[index]?.y ?? 0)) / line.size);
  const leading = steps.reduce((least, step) => (step > 0.9 ? Math.min(least, step) : least), 2);
  let opening = lines[0];

  const ends = (before: TextLine, line: TextLine): boolean => {
    const isSameKind = opening && typedMarker(opening.text) && typedMarker(line.text) && line.x < opening.x + 2;
    if (startsItem(line.text, before.text) || (isSameKind && startsItem(line.text, opening?.text ?? ""))) return true;
    if (/^(?:OR|AND)$/.test(before.text) || Math.abs(line.size - before.size) > 1) return true;
    if (line.y - before.y > line.size * Math.max(leading * 1.25, 1.4)) return true;
    if (isTagged || typedMarker(before.text)?.rest === "") return false;

    const firstWord = (line.text.split(" ", 1)[0]?.length ?? 0) + 2;
    const wouldHaveFitted = before.right + firstWord * line.size * 0.6 < right;
    const isCapital = /^["'(]?\p{Lu}/u.test(line.text);
    if (typography.levelOf(line)) return false;
    if (isCapital && typography.isProminent(before) !== typography.isProminent(line))
      return wouldHaveFitted || /[.?]$/.test(before.text);
    return (
      wouldHaveFitted && (isCapital || Math.abs(line.x - before.x) > line.size || !typedMarker(opening?.text ?? ""))
    );
  };
  return group(lines, (before, line) => {
    if (ends(before, line)) opening = line;
    return opening !== line;
  });
}
