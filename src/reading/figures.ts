import type { Subject } from "./subject.ts";

/** What a figure says about one condition. */
export type FigureFinding = { id: string; value: boolean | undefined; working: string; direct: boolean };

/** A message, and the conditions that its figures may settle. */
export type FigureInput = {
  text: string;
  conditions: { id: string; question: string }[];
  asking?: string;
  subject: Subject;
  today: Date;
  locale?: string;
};

/** Compares the figures in a message with the limits in some conditions. */
export function readFigures(_input: FigureInput): FigureFinding[] {
  return [];
}

/** Whether a question turns on a limit. */
export function isNumeric(_question: string): boolean {
  return false;
}
