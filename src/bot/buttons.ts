import { z } from "zod";
import type { Button, Reply } from "../domain/reply.ts";
import { type Element, element } from "./templates.ts";

/** Teams shows six buttons in a row, and cuts their titles short if they do not fit. */
const ROW = { buttons: 6, characters: 48 };
/** Presses that answer the card's question, and so stand beside its primary button. */
const ANSWERS: unknown[] = ["answer", "choose", "none", "unsureOfAll"];

const Submitted = z.object({ press: z.record(z.string(), z.unknown()), picked: z.string().optional() });

/** A reply's buttons in rows: first those that answer it or open its result, then the rest. */
export function drawButtons(
  { parts, buttons }: Reply,
  { keep, shortRows }: { keep?: { title: string; url: string }; shortRows?: boolean },
): Element[] {
  const isMain = ({ primary, press }: Button): boolean => primary === true || ANSWERS.includes(press.do);
  const withoutInputs = (button: Button): Element => ({ ...submitAction(button), associatedInputs: "none" });
  const main = [
    ...parts.flatMap((part) => (part.kind === "options" ? [submitAction(part.submit)] : [])),
    ...buttons.filter(isMain).map(withoutInputs),
  ];
  if (keep) main.push({ type: "Action.OpenUrl", ...keep, ...(main.length === 0 && { style: "positive" }) });
  const groups = [main, buttons.filter((button) => !isMain(button)).map(withoutInputs)];
  const rows = shortRows ? groups.flatMap(wrap) : groups.filter((group) => group.length > 0);
  return rows.map((actions) => element("buttons", { actions }));
}

/** Action.Submit is the one kind of action that works in every channel. */
function submitAction({ title, press, primary }: Button): Element {
  return { type: "Action.Submit", title, data: { press, title }, ...(primary && { style: "positive" }) };
}

function wrap(actions: Element[]): Element[][] {
  const rows: Element[][] = [];
  for (const action of actions) {
    const row = [...(rows.at(-1) ?? []), action];
    const fits = row.length <= ROW.buttons && row.map(({ title }) => title).join("").length <= ROW.characters;
    if (fits) rows.pop();
    rows.push(fits ? row : [action]);
  }
  return rows;
}

/** An option's value in a card, which joins the ticked ones with commas. */
export function optionValue(value: string): string {
  return value.replaceAll("%", "%25").replaceAll(",", "%2C");
}

/** What a card sent back, as the engine's `Input.press`. */
export function readPress(value: unknown): Record<string, unknown> | undefined {
  const submitted = Submitted.safeParse(value).data;
  if (!submitted) return undefined;
  const picked = submitted.picked
    ?.split(",")
    .filter(Boolean)
    .map((option) => option.replace(/%2C|%25/g, decodeURIComponent));
  return { ...submitted.press, ...(picked && { picked }) };
}
