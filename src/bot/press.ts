import { z } from "zod";
import type { Button } from "../domain/reply.ts";
import type { Element } from "./templates.ts";

const Submitted = z.object({ press: z.record(z.string(), z.unknown()), picked: z.string().optional() });

/** A button as an Action.Submit, the one kind of action that works in every channel. */
export function submitAction({ title, press, primary }: Button): Element {
  return { type: "Action.Submit", title, data: { press, title }, ...(primary && { style: "positive" }) };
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
