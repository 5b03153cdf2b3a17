import type { Document } from "../../src/domain/document.ts";
import type { Button, Citation, Input, Reply } from "../../src/domain/reply.ts";
import type { Engine, Library } from "../../src/engine/engine.ts";

/** Markup of every kind that a card or a page could mistake for its own. */
export const MARKUP =
  "<img src=x onerror=alert(1)> **bold** [link](https://example.org) {{DATE(2020-01-01T00:00:00Z)}}";

const scheme: Document = {
  path: "scheme.md",
  title: "Support Scheme",
  blocks: [
    { kind: "heading", text: "Support Scheme", level: 1 },
    { kind: "heading", text: "Hardship Grant", level: 2, marker: "2.", parent: 0 },
    { kind: "paragraph", text: "You can get the Hardship Grant if:", parent: 1 },
    { kind: "item", marker: "(a)", text: "you live in Northfield, and", parent: 2 },
    { kind: "item", marker: "(b)", text: "your savings are under £6,000.", parent: 2 },
    { kind: "row", text: "Household | Amount", cells: ["Household", "Amount"], parent: 1 },
    { kind: "row", text: "One person | £300", cells: ["One person", "£300"], parent: 5 },
    { kind: "paragraph", text: MARKUP, parent: 1 },
  ],
};
const grant: Document = {
  path: "business/small-business-grant.pdf",
  title: "Small Business Grant",
  blocks: [{ kind: "paragraph", text: "Apply within 28 days.", page: 2 }],
};

function cite(document: Document, block: number, quote: string): Citation {
  const start = document.blocks[block]?.text.indexOf(quote) ?? 0;
  const place = { block, start, end: start + quote.length };
  return { quote, document: document.path, documentTitle: document.title, version: "v1", section: "Section 2", place };
}

const button = (title: string, say: string, primary?: boolean): Button => ({ title, press: { say }, primary });
const [lives, savings] = [cite(scheme, 3, "you live in Northfield"), cite(scheme, 4, "your savings are under £6,000")];

/** A reply of each kind, by the message that brings it. */
export const REPLIES: Record<string, Reply> = {
  hello: {
    turn: { status: "informing" },
    parts: [{ kind: "text", text: "Hello. Ask me whether you qualify for something." }],
    buttons: [button("Can I get the Hardship Grant?", "grant"), button("What help is there with rent?", "options")],
  },
  grant: {
    turn: { status: "asking", asking: "savings" },
    parts: [
      { kind: "question", text: "Are your savings under £6,000?" },
      { kind: "note", text: "At most 2 questions left." },
    ],
    buttons: [button("Yes", "yes", true), button("No", "no", true), button("Why do you ask?", "why")],
  },
  why: { turn: { status: "asking" }, parts: [{ kind: "quote", citation: savings }], buttons: [] },
  options: {
    turn: { status: "asking" },
    parts: [
      { kind: "question", text: "Do you get any of these?" },
      {
        kind: "options",
        multiple: true,
        options: [
          { title: "Housing Benefit", value: "a,1" },
          { title: "Pension Credit", value: "b%2C" },
        ],
        submit: button("Continue", "yes", true),
      },
    ],
    buttons: [button("None of these", "no")],
  },
  yes: {
    turn: { status: "decided", verdict: "yes" },
    parts: [
      { kind: "headline", text: "You qualify for the Hardship Grant", tone: "good" },
      { kind: "list", items: [lives, savings].map((citation) => ({ text: citation.quote, mark: "met", citation })) },
    ],
    buttons: [button("Change an answer", "grant")],
    keepable: true,
    answered: "Yes",
  },
  no: {
    turn: { status: "decided", verdict: "no" },
    parts: [
      { kind: "headline", text: "You do not qualify for the Hardship Grant", tone: "bad" },
      { kind: "list", items: [{ text: "Are your savings under £6,000? No", mark: "failed", citation: savings }] },
    ],
    buttons: [],
    keepable: true,
    answered: "No",
  },
  depends: {
    turn: { status: "decided", verdict: "depends" },
    parts: [
      { kind: "headline", text: "It depends on your savings", tone: "neutral" },
      {
        kind: "list",
        items: [{ text: "Are your savings under £6,000?", mark: "unsure" }, { text: "Ask the council" }],
      },
    ],
    buttons: [],
  },
  table: { turn: { status: "informing" }, parts: [{ kind: "quote", citation: cite(scheme, 6, "£300") }], buttons: [] },
  pdf: { turn: { status: "informing" }, parts: [{ kind: "quote", citation: cite(grant, 0, "28 days") }], buttons: [] },
  markup: {
    turn: { status: "informing" },
    parts: [
      { kind: "headline", text: MARKUP, tone: "neutral" },
      { kind: "quote", citation: { ...cite(scheme, 7, MARKUP), section: MARKUP } },
      { kind: "options", multiple: false, options: [{ title: MARKUP, value: "a" }], submit: button(MARKUP, "yes") },
    ],
    buttons: [],
    keepable: true,
  },
  long: {
    turn: { status: "decided" },
    parts: [
      { kind: "list", items: Array.from({ length: 90 }, () => ({ text: "word ".repeat(99), citation: { ...lives } })) },
    ],
    buttons: [button("Start again", "hello")],
  },
  "forget me": {
    turn: { status: "informing" },
    parts: [{ kind: "text", text: "I have erased this conversation." }],
    buttons: [],
    forgotten: true,
  },
};

/** An engine that answers from REPLIES and records what it was given, so that a channel is tested by itself. */
export function scriptedEngine(): Engine & { heard: { conversation: string; input: Input }[] } {
  const heard: { conversation: string; input: Input }[] = [];
  const replyTo = ({ text, press }: Input): Reply => (REPLIES[text ?? Object(press).say] ?? REPLIES.grant) as Reply;
  const library = {
    ready: () => true,
    version: () => "v1",
    document: async (path: string) => [scheme, grant].find((document) => document.path === path),
  } as unknown as Library;
  return {
    heard,
    library,
    greeting: () => REPLIES.hello as Reply,
    async turn(conversation, input) {
      if (input.text?.startsWith("fail")) throw new Error(`Could not read "${input.text}"`);
      heard.push({ conversation, input });
      if (replyTo(input).forgotten) heard.length = 0;
      return replyTo(input);
    },
    async result(conversation, inputId) {
      const turn = heard.find((entry) => entry.conversation === conversation && entry.input.id === inputId);
      return turn && replyTo(turn.input);
    },
  };
}
