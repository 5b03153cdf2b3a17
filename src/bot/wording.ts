import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { decode } from "../documents/decode.ts";

const Key = z.enum([
  ...["name", "tagline", "description"],
  ...["met", "failed", "unsure", "keepResult", "turnFailed", "movedToPrivate", "openPrivate"],
  ...["placeholder", "privacy", "reconnecting", "needsScript"],
  ...["source", "version", "superseded", "openPdf", "result", "print", "goneTitle", "gone"],
] as const);

/** What the cards and pages say, by the keys of dialogs/channels.yaml. */
export type ChannelWording = Record<z.infer<typeof Key>, string>;

/** The built-in wording, with any entries from an operator's YAML file in their place. */
export function loadChannelWording(overrides?: string): ChannelWording {
  const read = (file: string | URL): object => parse(decode(readFileSync(file), String(file), "text"));
  const entries = {
    ...read(new URL("../../dialogs/channels.yaml", import.meta.url)),
    ...(overrides && read(overrides)),
  };
  const parsed = z.record(Key, z.string().min(1)).safeParse(entries);
  if (!parsed.success) throw new Error(`Correct the wording in ${overrides}:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
