/** One way to count a marker: "(i)" is both the ninth letter and the first numeral. */
export type Count = { style: string; ordinal: number };

/** A marker typed at the start of a text, and the text after it. */
export type TypedMarker = { marker: string; rest: string };

// Private-use characters are how Word's Symbol and Wingdings bullets arrive.
const BULLET = /^(?:[•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔☐→❖◆\uf020-\uf0ff] ?|[-–—*+o] |§ (?!\d))/;
const LABEL = String.raw`(?:\d{1,3}[A-Za-z]{0,2}|[a-z]{1,2}|[A-Z]{1,2}|[ivxl]{3,7}|[IVXL]{3,7})`;
const BRACKETED = new RegExp(String.raw`^(?:\(${LABEL}\)\.?(?= |\(|$|[A-Za-z]{2})|${LABEL}\)(?= |$))`);
const STOPPED = /^(?:\d{1,3}[A-Z]{0,2}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})\.(?:[—–-](?=\()|(?= |$))/;
const DOTTED =
  /^(?:§ ?|[A-Z][A-Z\d]{0,4}(?:\([A-Z]{1,4}\))?[ .]?)?\d{1,4}[A-Z]{0,2}(?:\.\d{1,3}[A-Z]{0,2}){1,5}\.?(?= |\(|$)/;
const PREFIXED = /^(?:§ ?\d{1,4}\.?|[A-Z]{1,5} ?\d{1,3}[A-Z]?\.)(?= [A-Z("])/;
const NUMERALS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50 };

/** The bullet or number that a cleaned text starts with. */
export function typedMarker(text: string): TypedMarker | undefined {
  for (const pattern of [BULLET, DOTTED, PREFIXED, BRACKETED, STOPPED]) {
    const found = pattern.exec(text)?.[0];
    if (!found) continue;
    const marker = pattern === BULLET ? found.trim() : found.replace(/[—–-]$/, "");
    const rest = text.slice(found.length).trim();
    if (pattern === DOTTED && /^\d+\.\d+$/.test(marker) && isQuantity(rest)) return undefined;
    if (pattern === BRACKETED && countsOf(marker).length === 0) return undefined;
    if (pattern === STOPPED && /^(?:[A-Z]\. ){2}/.test(text)) return undefined;
    return { marker, rest };
  }
  return undefined;
}

/** In "2.5 tonnes" the number is part of the sentence; in "2.5 you live here" it is not. */
function isQuantity(rest: string): boolean {
  return !/^(?:[A-Z("']|(?:you|your|the|they|their|it|a|an|be|is|are|has|have|if|where|any|that)\b)/.test(rest);
}

/** Whether a marker is a bullet, which has no number. */
export function isBullet(marker: string): boolean {
  return marker.length === 1 && !/[\dA-Za-np-z]/.test(marker);
}

/** Whether a marker numbers a paragraph ("4.2", "AB 3.1.") and not an item of a list. */
export function isParagraphNumber(marker: string): boolean {
  return /\d[A-Z]{0,2}\.\d|^§ ?\d|^[A-Z]{1,5} ?\d/.test(marker) && !marker.endsWith(")");
}

/** Every way in which an item's marker can be counted. An inserted "(4A)" counts as 4.5. */
export function countsOf(marker: string): Count[] {
  const label = marker.match(/\w+/g)?.at(-1) ?? "";
  const lower = label.toLowerCase();
  const shape = marker.includes(")") ? ")" : ".";
  const count = (first: string, ordinal: number): Count => ({
    style: (label === lower ? first : first.toUpperCase()) + shape,
    ordinal,
  });
  if (/^\d/.test(label)) {
    return [{ style: `1${shape}`, ordinal: Number.parseInt(label, 10) + (/\D/.test(label) ? 0.5 : 0) }];
  }
  const counts: Count[] = [];
  const letter = lower.charCodeAt(0) - 96;
  if (/^(?=.)(xl|l?x{0,3})(ix|iv|v?i{0,3})$/.test(lower)) counts.push(count("i", numeralValue(lower)));
  if (/^[a-z]$/.test(lower)) counts.push(count("a", letter));
  if (/^([a-z])\1$/.test(lower)) counts.push(count("a", 26 + letter), count("aa", letter));
  if (/^[a-z][a-c]$/.test(label)) counts.push(count("a", letter + 0.5));
  return counts;
}

function numeralValue(numeral: string): number {
  const digits = [...numeral].map((digit) => NUMERALS[digit] ?? 0);
  return digits.reduce((sum, digit, index) => sum + (digit < (digits[index + 1] ?? 0) ? -digit : digit), 0);
}

/** Whether a line starts a new item, as opposed to a cross-reference or figure that wrapped onto it. */
export function startsItem(line: string, previous: string): boolean {
  const typed = typedMarker(line);
  if (!typed) return false;
  const afterPause = /(?:[:;.?!—–]["')]?|[;,] (?:and|or)|^(?:and|or))$/i.test(previous.slice(-8));
  if (isBullet(typed.marker)) return !/[-–—]/.test(typed.marker) || afterPause || typedMarker(previous) !== undefined;
  if (/^(?:$|of (?:this|that|section)\b|(?:and|or|to|through) \(|above\b|below\b)/.test(typed.rest)) return false;
  if (/(?:paragraphs?|sections?|clauses?|regulations?|rules?|§)$/i.test(previous.slice(-12))) return false;
  return afterPause || typed.marker.includes(")") || typedMarker(previous) !== undefined;
}
