const NEGATION =
  /\b(?:not|no|never|cannot|neither|none|nobody|nothing)\b(?! (?:more|less|later|earlier|fewer|older|younger|greater|longer|higher|lower|sooner) than)(?!-|\. ?\d| only\b)|n['’]t\b/gi;

/** How many negations a text holds. "No more than" is a bound, not a negation. */
export function negations(text: string): number {
  return text.match(NEGATION)?.length ?? 0;
}
