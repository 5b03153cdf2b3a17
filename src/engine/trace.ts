import type { PassageReading } from "../reading/biae.ts";
import type { Passage } from "../reading/layout.ts";
import type { Reader } from "../reading/read-rule.ts";

/** One call of BiAE: what it was given, and what it made of each hypothesis. */
export type TracedReading = {
  question: string;
  premises: string[];
  states: {
    hypothesis: string;
    entailed: number;
    contradicted: number;
    neutral: number;
    alignedWith?: string;
    /** A weight for each of `premises`. The rest of 1 is on no premise. */
    alignment: number[];
  }[];
  /** Before it is masked by the rule's logic. */
  decision: PassageReading["decision"];
};

/** How one turn came about, for a developer. It holds the person's words, and is never stored or logged. */
export type Trace = { readings: TracedReading[]; milliseconds: Record<string, number> };

/** Gathers a turn's trace. */
export class Tracer {
  readonly trace: Trace = { readings: [], milliseconds: {} };

  /** Does some work, and adds its time to that of a step. */
  async timed<Result>(step: string, work: () => Promise<Result>): Promise<Result> {
    const [started, { milliseconds }] = [performance.now(), this.trace];
    const result = await work();
    milliseconds[step] = rounded((milliseconds[step] ?? 0) + performance.now() - started);
    return result;
  }

  /** The same reader, with each of its readings traced. */
  watching(reader: Reader): Reader {
    return {
      read: async (passage) => {
        const reading = await this.timed("biae", () => reader.read(passage));
        this.trace.readings.push(traced(passage, reading));
        return reading;
      },
    };
  }
}

function traced({ question, premises, hypotheses }: Passage, reading: PassageReading): TracedReading {
  const states = reading.states.map(({ yes, no, premise }, at) => ({
    hypothesis: hypotheses[at] ?? "",
    entailed: rounded(yes),
    contradicted: rounded(no),
    neutral: rounded(1 - yes - no),
    alignedWith: premises[premise],
    alignment: reading.alignment[at]?.map(rounded) ?? [],
  }));
  return { question, premises, states, decision: reading.decision };
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
