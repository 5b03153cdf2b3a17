const THIRD_PERSON = new Map([
  ["are", "is"],
  ["were", "was"],
  ["have", "has"],
  ["do", "does"],
  ["go", "goes"],
]);
const FIRST_PERSON = new Map([
  ["is", "am"],
  ["are", "am"],
  ["was", "was"],
  ["were", "was"],
  ["has", "have"],
  ["does", "do"],
  ["goes", "go"],
]);

/** Modals, past forms and words that are no verb at all, none of which take an "s". */
const UNCHANGED =
  /^(?:|can|cannot|could|may|might|must|shall|should|will|would|did|had|was|been|got|went|left|paid|made|took|gave|lost|became|began|bought|sold|came|spent|built|held|kept|met|sent|told|won|knew|ran|saw|said|found|fell|wrote|a|an|the|and|or|to|in|on|at|for|from|with|as|by|if|of|no|not|both|all|[a-z]*[^e]ed|agreed|[a-z]{2,}[^p]ly|[a-z]{3,}ing)$/;

/** A verb as it follows "he" or "she": "live" gives "lives", "Don't" gives "Doesn't". */
export function thirdPersonVerb(verb: string): string {
  const [, stem = "", negative = ""] = /^(.*?)(n['’]t)?$/.exec(verb) ?? [];
  const irregular = THIRD_PERSON.get(stem.toLowerCase());
  if (irregular) return (/^[A-Z]/.test(stem) ? irregular.replace(/^./, (c) => c.toUpperCase()) : irregular) + negative;
  if (negative || /^[A-Z]/.test(verb) || UNCHANGED.test(verb)) return verb;
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(?:s|sh|ch|x|z)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

/** A verb as it follows "I": "studies" gives "study", "isn't" gives "am not". */
export function firstPersonVerb(verb: string): string {
  const [, stem = "", negative = ""] = /^(.*?)(n['’]t)?$/.exec(verb) ?? [];
  const irregular = FIRST_PERSON.get(stem);
  if (irregular) return irregular === "am" && negative ? "am not" : irregular + negative;
  if (/[a-z]{2}ies$/.test(verb)) return `${verb.slice(0, -3)}y`;
  return /(?:ss|sh|ch|x)es$/.test(verb) ? verb.slice(0, -2) : verb.replace(/(?<=[^su])s$/, "");
}
