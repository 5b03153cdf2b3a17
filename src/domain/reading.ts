export const DECISIONS = ["yes", "no", "more", "irrelevant"] as const;

/** BiAE's four decisions. */
export type Decision = (typeof DECISIONS)[number];

/** How likely the premises make a yes and a no, and the index of the premise that weighed most. */
export type Entailment = { yes: number; no: number; premise: number };

/** What BiAE made of some premises against one rule. */
export type Reading = {
  /** By condition id. */
  states: Record<string, Entailment>;
  decision: Record<Decision, number>;
};
