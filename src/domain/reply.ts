import type { Place } from "./document.ts";
import type { Logic } from "./logic.ts";

export type AnswerValue = "yes" | "no" | "unsure";

/** A turn's result for programs. It travels in the `value` of the turn's last message. */
export type Turn = {
  status: "asking" | "confirming" | "choosing" | "decided" | "declined" | "informing";
  rule?: { id: string; title: string; document: string; logic: Logic<{ id: string; question: string; quote: string }> };
  answers?: Record<string, { value: AnswerValue; basis: "asked" | "inferred" }>;
  asking?: string;
  choices?: { title: string; document: string }[];
  verdict?: "yes" | "no" | "depends";
  /** The amounts or durations that go with a yes. `asking` may name one of their conditions. */
  tiers?: { gives: string; logic: Logic<{ id: string; question: string; quote: string }> }[];
};

/** One message from a person: typed text, or the payload of a button. */
export type Input = {
  /** The activity's id. An input whose id was seen before is not applied again. */
  id: string;
  /** ISO time, which is also "today" for dates. */
  at: string;
  locale?: string;
  text?: string;
  /** A button's `press`, with the values of any ticked options under `picked`. Checked by the engine. */
  press?: unknown;
};

/** A button. Its `press` comes back as `Input.press`. */
export type Button = { title: string; press: Record<string, string | number>; primary?: boolean };

/** A quote that links to its place in the source. */
export type Citation = {
  quote: string;
  document: string;
  documentTitle: string;
  version: string;
  section: string;
  place: Place;
};

/** A piece of a reply. All text is plain, already worded, and may hold a person's or a document's own words. */
export type Part =
  | { kind: "headline"; text: string; tone: "good" | "bad" | "neutral" }
  | { kind: "question" | "text" | "note"; text: string }
  | { kind: "list"; items: { text: string; mark?: "met" | "failed" | "unsure"; citation?: Citation }[] }
  | { kind: "quote"; citation: Citation }
  | { kind: "options"; multiple: boolean; options: { title: string; value: string }[]; submit: Button };

/** What the bot says in one turn, for any channel to draw. */
export type Reply = {
  turn: Turn;
  parts: Part[];
  buttons: Button[];
  /** It is a result that the person may want to print and keep. */
  keepable?: boolean;
  /** The answer that this turn recorded, in words, to show on the card that asked for it. */
  answered?: string;
  /** The turn erased the conversation ("forget me"), so a channel must erase its own copy too. */
  forgotten?: boolean;
  /** The message is a redelivery of one that was forgotten, so a channel must not keep it either. */
  discarded?: boolean;
};
