import type { Input, Part, Reply } from "../../src/domain/reply.ts";
import type { Rule } from "../../src/domain/rule.ts";
import type { Engine } from "../../src/engine/engine.ts";
import { createEngine, type EngineOptions } from "../../src/engine/turn.ts";
import { loadWording } from "../../src/engine/wording.ts";
import { fakeLibrary } from "./library.ts";
import { fakeReader } from "./reader.ts";
import { GRANT, PASS, SCHEME, WARMTH } from "./rules.ts";
import { fakeStore } from "./store.ts";

const wording = loadWording();

/** The real dialog over a fake library, reader and store. */
export function fakeEngine({
  rules = [GRANT, PASS, WARMTH],
  ...options
}: Partial<EngineOptions> & { rules?: Rule[] } = {}): Engine {
  return createEngine({
    library: fakeLibrary(rules, [SCHEME]),
    models: fakeReader(),
    store: fakeStore(),
    wording,
    ...options,
  });
}

/** One person talking to an engine, at a time that only a test changes. */
export class Chat {
  readonly inputs: Input[] = [];
  last: Reply;
  at = "2026-03-02T09:00:00.000Z";

  constructor(
    readonly engine: Engine = fakeEngine(),
    readonly id = "chat",
  ) {
    this.last = engine.greeting();
  }

  /** Types each message in turn, and gives the last reply. */
  async say(...messages: string[]): Promise<Reply> {
    for (const text of messages) await this.send({ text });
    return this.last;
  }

  /** Presses a button of the last reply, or of an earlier `card`. */
  press(title: string, card = this.last): Promise<Reply> {
    const button = card.buttons.find((candidate) => candidate.title === title);
    if (!button) throw new Error(`No "${title}" among: ${card.buttons.map((other) => other.title).join(", ")}`);
    return this.send({ press: button.press });
  }

  /** Ticks options of the last reply by their number, from 1, and submits them. */
  pick(...numbers: number[]): Promise<Reply> {
    const menu = this.last.parts.find((part) => part.kind === "options");
    if (!menu) throw new Error("The last reply has no options.");
    return this.send({
      press: { ...menu.submit.press, picked: numbers.map((at) => menu.options[at - 1]?.value).join() },
    });
  }

  async send(content: Pick<Input, "text" | "press">): Promise<Reply> {
    const input = { id: `m${this.inputs.length + 1}`, at: this.at, locale: "en-GB", ...content };
    this.inputs.push(input);
    this.last = await this.engine.turn(this.id, input);
    return this.last;
  }
}

/** All the words of a reply, a line for each piece. */
export function textOf(reply: Reply | undefined): string {
  const lines = (part: Part): string[] => {
    if (part.kind === "list") return part.items.map(({ text }) => `- ${text}`);
    if (part.kind === "options") return part.options.map(({ title }, at) => `${at + 1}. ${title}`);
    return [part.kind === "quote" ? `> ${part.citation.quote}` : part.text];
  };
  return reply?.parts.flatMap(lines).join("\n") ?? "";
}
