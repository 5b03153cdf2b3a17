import type { Decision } from "../../src/domain/reading.ts";
import type { Passage } from "../../src/reading/layout.ts";
import type { Reader } from "../../src/reading/read-rule.ts";

/** A premise that matches the first pattern gives this answer to a condition that matches the second. */
export type Belief = [premise: RegExp, condition: RegExp, answer: boolean];

/** A stand-in for BiAE that infers only what it is told to, and keeps what it was given to read. */
export function fakeReader(beliefs: Belief[] = [], decision: Decision = "more"): Reader & { passages: Passage[] } {
  const passages: Passage[] = [];
  return {
    passages,
    async read(passage) {
      passages.push(passage);
      const states = passage.hypotheses.map((hypothesis) => {
        const held = beliefs.find(
          ([said, about]) => about.test(hypothesis) && passage.premises.some((text) => said.test(text)),
        );
        const premise = held ? passage.premises.findIndex((text) => held[0].test(text)) : 0;
        return { yes: Number(held?.[2] === true), no: Number(held?.[2] === false), premise };
      });
      const alignment = states.map(({ premise }) => passage.premises.map((_, at) => Number(at === premise)));
      return { states, alignment, decision: { yes: 0, no: 0, more: 0, irrelevant: 0, [decision]: 1 } };
    },
  };
}
