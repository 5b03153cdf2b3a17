import type { Document } from "../../src/domain/document.ts";
import type { Rule } from "../../src/domain/rule.ts";
import type { Library } from "../../src/engine/engine.ts";

/** A library that finds the rules whose titles a message holds, and suggests them all. */
export function fakeLibrary(rules: Rule[], documents: Document[] = [], overrides: Partial<Library> = {}): Library {
  return {
    ready: () => true,
    rules: () => rules,
    version: (path) => rules.find(({ document }) => document === path)?.version,
    document: async (path) => documents.find((document) => document.path === path),
    suggest: async () => rules,
    async find(message) {
      const named = rules.filter(({ title }) => message.toLowerCase().includes(title.toLowerCase()));
      if (named.length > 1) return { kind: "choices", rules: named };
      return named[0] ? { kind: "rule", rule: named[0] } : { kind: "none" };
    },
    ...overrides,
  };
}
