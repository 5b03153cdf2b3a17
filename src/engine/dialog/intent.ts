import { z } from "zod";
import type { Input, Reply } from "../../domain/reply.ts";
import { isEnglish } from "../../language/english.ts";
import { plainReply } from "../../reading/plain-reply.ts";
import { ACTIONS, type Action, commandOf, tidy } from "./commands.ts";

/** The most characters in a message. */
export const MESSAGE_LIMIT = 4000;

const short = z.string().max(MESSAGE_LIMIT);

const Press = z.object({
  do: z.enum(ACTIONS),
  value: z.enum(["yes", "no", "unsure"]).optional(),
  text: short.optional(),
  helpful: z.boolean().optional(),
  reason: short.optional(),
  rule: short.optional(),
  document: short.optional(),
  revision: short.optional(),
  picked: z
    .union([short.transform((values) => values.split(",").filter(Boolean)), z.array(short).max(MESSAGE_LIMIT)])
    .optional(),
});

/** What a button, or a command, says besides its action. */
export type Details = Omit<z.infer<typeof Press>, "do">;

/** What a person wants of one message. Typed text and a button come to the same thing. */
export type Intent = Details & { do: Action | "stale" | "tooLong" | "foreign" | "badPick" };

/** Buttons that mean the same on any card, however old. */
const TIMELESS: Intent["do"][] = ["say", "suggest", "help", "person", "forget", "feedback"];

const NUMBERS = /^(?:(?:number|option|no\.|#) ?)?\d{1,2}(?:(?:,? and |, ?| & | )\d{1,2})*$/i;

/** Reads an input in the light of the reply that it follows. */
export function intentOf(input: Input, revision: string, shown?: Reply): Intent {
  if (input.press !== undefined && input.press !== null) return pressed(input.press, revision);
  const text = input.text?.trim() ?? "";
  if (text.length > MESSAGE_LIMIT) return { do: "tooLong" };
  if (!text) return { do: "repeat" };
  const press = shown && typedPress(tidy(text).toLowerCase(), shown);
  if (press) return pressed(press, revision);
  const command = commandOf(text);
  if (command) return command;
  if (!isEnglish(text)) return { do: "foreign" };
  // A menu stands in place of the open question, so a bare yes or no is not an answer to that question.
  const menu = shown?.turn.status === "informing" && shown.parts.some(({ kind }) => kind === "question");
  const plain = menu ? plainReply(text) : undefined;
  if (!plain || plain.rest) return { do: "say", text };
  const helpful = shown?.buttons.some((button) => button.press.do === "helpful");
  if (!helpful) return { do: "badPick" };
  return { do: ({ yes: "helpful", no: "unhelpful", unsure: "repeat" } as const)[plain.value] };
}

function pressed(press: unknown, revision: string): Intent {
  const { data } = Press.safeParse(press);
  return data && (TIMELESS.includes(data.do) || data.revision === revision) ? data : { do: "stale" };
}

/** The press that a button's title, an option's title or some options' numbers stand for. */
function typedPress(text: string, { buttons, parts }: Reply): unknown {
  const named = ({ title }: { title: string }): boolean => tidy(title).toLowerCase() === text;
  const menu = parts.find((part) => part.kind === "options");
  const button =
    buttons.find(named) ??
    (menu && /^(?:none|neither)$/.test(text) ? buttons.find(({ press }) => press.do === "none") : undefined);
  if (button || !menu) return button?.press;
  const numbered = NUMBERS.test(text)
    ? (text.match(/\d+/g) ?? []).map((number) => menu.options[Number(number) - 1])
    : [];
  const chosen =
    menu.multiple && /^all(?: of (?:them|these))?$/.test(text)
      ? menu.options
      : [...numbered, ...menu.options.filter(named)];
  if (!chosen.length || chosen.includes(undefined)) return undefined;
  return { ...menu.submit.press, picked: chosen.map((option) => option?.value) };
}
