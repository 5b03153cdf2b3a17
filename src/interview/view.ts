import type { Button, Citation, Part, Turn } from "../domain/reply.ts";
import type { Condition, Excerpt, Quote } from "../domain/rule.ts";
import type { Conversation, Interview } from "./conversation.ts";
import type { Answer } from "./events.ts";
import type { Say } from "./wording.ts";

/** What a reply is drawn from. */
export type Scene = { conversation: Conversation; say: Say };

/** A stretch of a reply, with what it tells programs. */
export type View = { parts: Part[]; buttons: Button[]; turn?: Partial<Turn>; keepable?: boolean };

/** One line of a list. */
export type Item = Extract<Part, { kind: "list" }>["items"][number];

/** A button that works only until the conversation moves on. */
export function button({ conversation }: Scene, title: string, press: Button["press"], primary?: boolean): Button {
  return { title, press: { ...press, revision: conversation.revision }, ...(primary && { primary }) };
}

/** A quote from a rule or an excerpt, linked to its place. */
export function cite(source: Omit<Excerpt, "quotes">, { quote, place }: Quote): Citation {
  const { document, documentTitle, version, section } = source;
  return { quote, document, documentTitle, version, section, place };
}

/** Quotes as parts. */
export function quoted(source: Omit<Excerpt, "quotes">, quotes: Quote[]): Part[] {
  return quotes.map((quote) => ({ kind: "quote", citation: cite(source, quote) }));
}

/** Parts under a line that introduces them, or nothing if there are none. */
export function under(text: string, parts: Part[]): Part[] {
  return parts.length ? [{ kind: "text", text }, ...parts] : [];
}

/** A list, or nothing if it would be empty. */
export function list(items: Item[]): Part[] {
  return items.length ? [{ kind: "list", items }] : [];
}

/** A question or outcome of the rule, worded about the interview's subject. */
export function worded(interview: Interview, text: string): string {
  return interview.worded[text] ?? text;
}

/** A question with its answer, and any arithmetic. */
export function answerLine(say: Say, interview: Interview, condition: Condition, answer?: Answer): string {
  const { value = "unsure", working } = answer ?? interview.answers[condition.id] ?? {};
  const values = { question: worded(interview, condition.question), answer: say(`answer.${value}`) };
  return working ? say("answer.lineWithWorking", { ...values, working }) : say("answer.line", values);
}

/** The buttons for going back and changing an answer, where there is something to go back to. */
export function revisingButtons(scene: Scene, interview: Interview): Button[] {
  const { history, reopened, answers } = interview;
  return [
    ...(history.length || reopened ? [button(scene, scene.say("button.back"), { do: "back" })] : []),
    ...(Object.keys(answers).length && !reopened ? [button(scene, scene.say("button.change"), { do: "change" })] : []),
  ];
}
