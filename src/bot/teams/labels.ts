import type { Activity } from "botbuilder";
import { z } from "zod";
import type { Drawing } from "../cards.ts";
import { clip, sourceName } from "../text.ts";

/** How many citations Teams lists on one message. */
export const MOST_CITATIONS = 20;

/** A turn's value holds the whole rule. Past this many characters the rule is left out, to stay under 80 KB. */
const VALUE_CHARACTERS = 4000;

/** A card message with Teams's AI label, its numbered citations, and thumbs if it is a result. */
export function labelled(message: Partial<Activity>, { numbered = [], sources }: Drawing): Partial<Activity> {
  const card = JSON.stringify(message.attachments);
  const citation = numbered
    .map((cited, index) => ({
      "@type": "Claim",
      position: index + 1,
      appearance: {
        "@type": "DigitalDocument",
        name: clip(sourceName(cited), 80),
        abstract: clip(cited.quote, 160),
        url: sources.get(cited),
      },
    }))
    .filter(({ position }) => card.includes(` [${position}]"`));
  const label = {
    type: "https://schema.org/Message",
    "@type": "Message",
    "@context": "https://schema.org",
    "@id": "",
    additionalType: ["AIGeneratedContent"],
    ...(citation.length > 0 && { citation }),
  };
  const { status, verdict, asking } = message.value ?? {};
  return {
    ...message,
    entities: [label],
    ...(JSON.stringify(message.value ?? {}).length > VALUE_CHARACTERS && { value: { status, verdict, asking } }),
    ...(["decided", "declined"].includes(status) && { channelData: { feedbackLoop: { type: "default" } } }),
  };
}

const Reason = z.object({ feedbackText: z.string() });
const Thumb = z.object({
  actionName: z.literal("feedback"),
  actionValue: z.object({ reaction: z.enum(["like", "dislike"]), feedback: z.unknown().optional() }),
});

/** The press that a thumb under a message stands for, if that is what this invoke is. */
export function readThumb({ name, value }: Activity): { do: "feedback"; helpful: boolean; text?: string } | undefined {
  const thumb = name === "message/submitAction" ? Thumb.safeParse(value).data?.actionValue : undefined;
  if (!thumb) return undefined;
  const text = clip(reasonIn(thumb.feedback), 2000);
  return { do: "feedback", helpful: thumb.reaction === "like", ...(text && { text }) };
}

/** The reason comes as JSON within a string, as an object, or as the bare text. */
function reasonIn(feedback: unknown): string {
  try {
    return Reason.safeParse(typeof feedback === "string" ? JSON.parse(feedback) : feedback).data?.feedbackText ?? "";
  } catch {
    return String(feedback);
  }
}
