const NEGATION =
  /\b(?:not|no|never|cannot|neither|none|nobody|nothing)\b(?! (?:more|less|later|earlier|fewer|older|younger|greater|longer|higher|lower|sooner) than)(?!-|\. ?\d| only\b)|n['’]t\b|\bfail(?:s|ed)? to\b/gi;

/** How many negations a text holds. "No more than" is a bound, not a negation. */
export function negations(text: string): number {
  return text.match(NEGATION)?.length ?? 0;
}

const ON_VERB =
  /(?:^|\b(?:am|is|are|was|were|do|does|did|have|has|had|will|would|can|could|may|must|shall|should|be|being|having)(?: you| they| it| he| she)? |'(?:re|ve) )(?:not|no|never|neither)\b|\b(?:never|cannot|no longer|fail(?:s|ed)? to)\b|n['’]t\b/i;

/** In "you are ill or do not work" the negation turns only the second half. */
const SECOND_VERB = /\bor (?:you |they |it )?\w*$/;

/** The part before any clause that only qualifies a noun. A leading "who" is the clause's own subject. */
function mainClause(text: string): string {
  return text.split(/(?<= )(?:who|that|which|but|because|if|where|when|and|with)\b|[(;]/, 1)[0] ?? text;
}

/** Whether a negation turns the whole clause, as it does not in "little or no income" and "chose not to pay". */
export function isNegative(text: string): boolean {
  const clause = mainClause(text);
  const found = ON_VERB.exec(clause);
  return negations(clause) > 0 && found !== null && !SECOND_VERB.test(clause.slice(0, found.index));
}
