import { type Attachment, CardFactory } from "botbuilder";
import type { Citation, Part, Reply } from "../domain/reply.ts";
import { drawButtons, optionValue } from "./buttons.ts";
import { type Element, element, escapeMarkdown, textElement } from "./templates.ts";
import { clip, extraQuote, type Item, quoted, sign, sourceName } from "./text.ts";
import type { ChannelWording } from "./wording.ts";

/** What a reply's cards need besides the reply. */
export type Drawing = {
  wording: ChannelWording;
  /** The address that opens each citation, where there are pages to open. */
  sources: Map<Citation, string>;
  /** The address of the printable result. */
  result?: string;
  /** The citations that the channel lists by number beside the message. */
  numbered?: Citation[];
  /** The channel does not wrap a long row of buttons. */
  shortRows?: boolean;
};

/** Teams takes 80 KB of UTF-16 a message. This many characters leave room for citations and the turn's value. */
const CARD_CHARACTERS = 16_000;
const COLORS = { met: "Good", failed: "Attention", unsure: "Warning" };

/** Every citation in some parts, in order. */
export function citations(parts: Part[]): Citation[] {
  return parts.flatMap((part) => {
    if (part.kind === "list") return part.items.flatMap((item) => item.citation ?? []);
    return part.kind === "quote" ? [part.citation] : [];
  });
}

/** A reply as one card, or as several where one would be too large. The buttons are on the last. */
export function drawCards(reply: Reply, drawing: Drawing): Attachment[] {
  const bodies: Element[][] = [[]];
  let size = 0;
  for (const next of reply.parts.flatMap((part) => drawPart(part, drawing))) {
    const length = JSON.stringify(next).length;
    // A button sends only the inputs of its own card, so nothing is split off after one.
    const hasInput = bodies.at(-1)?.some(({ type }) => type === "Input.ChoiceSet");
    if (size > 0 && size + length > CARD_CHARACTERS && !hasInput) {
      bodies.push([]);
      size = 0;
    }
    bodies.at(-1)?.push(next);
    size += length;
  }
  const keep = drawing.result ? { title: drawing.wording.keepResult, url: drawing.result } : undefined;
  bodies.at(-1)?.push(...drawButtons(reply, { keep, shortRows: drawing.shortRows }));
  return bodies.map(card);
}

/** A question's card once it has been answered: the question and the answer, with nothing left to press. */
export function drawAnswered(question: string, answer: string): Attachment {
  return card([textElement("text", question), textElement("answered", answer)]);
}

function card(body: Element[]): Attachment {
  return CardFactory.adaptiveCard({ type: "AdaptiveCard", version: "1.5", body });
}

function drawPart(part: Part, drawing: Drawing): Element[] {
  switch (part.kind) {
    case "headline":
      return [textElement(part.tone, part.text)];
    case "list":
      return part.items.map((item) => drawItem(item, drawing));
    case "quote": {
      const items = [textElement("text", quoted(part.citation.quote)), drawSource(part.citation, drawing)];
      return [element("quote", { items })];
    }
    case "options": {
      const choices = part.options.map(({ title, value }, index) => ({
        title: escapeMarkdown(`${index + 1}. ${title}`),
        value: optionValue(value),
      }));
      return [element("options", { multiple: part.multiple, choices })];
    }
    default:
      return [textElement(part.kind, part.text)];
  }
}

function drawItem(item: Item, drawing: Drawing): Element {
  const quote = extraQuote(item);
  const items = [
    textElement("text", item.text),
    ...(quote ? [textElement("itemQuote", quote)] : []),
    ...(item.citation ? [drawSource(item.citation, drawing)] : []),
  ];
  return element("item", { sign: sign(item), color: item.mark ? COLORS[item.mark] : "Default", items });
}

function drawSource(citation: Citation, { sources, numbered = [] }: Drawing): Element {
  const name = escapeMarkdown(clip(sourceName(citation), 160));
  const url = sources.get(citation);
  const number = numbered.indexOf(citation) + 1;
  return element("source", { markdown: (url ? `[${name}](${url})` : name) + (number ? ` [${number}]` : "") });
}
