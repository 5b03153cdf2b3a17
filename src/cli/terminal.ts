/** Text from a document or a person, without the control characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

/** A number with its noun, such as "1 rule" or "2 rules". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Lines moved one level in. */
export function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
