import type { Excerpt, Rule } from "../domain/rule.ts";

/** What the documents have for a message. */
export type Found =
  | { kind: "rule"; rule: Rule }
  | { kind: "choices"; rules: Rule[] }
  | { kind: "excerpt"; excerpt: Excerpt }
  | { kind: "none" };

export type Finder = {
  /** Takes a whole message, story included. There are at most five choices. */
  find(message: string): Promise<Found>;
  /** Rules that may apply to someone with this story, best first. */
  suggest(story: string): Promise<Rule[]>;
};
