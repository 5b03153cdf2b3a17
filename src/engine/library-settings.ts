import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { decode } from "../documents/decode.ts";
import { readYaml } from "../rules/files/yaml.ts";

/** The optional file, at the top of the documents folder, that says how each document is served. */
export const FOLDER_SETTINGS_FILE = "proviso.yaml";

const day = z.iso.date("write a date like 2027-04-01");
const DocumentSettings = z
  .strictObject({
    name: z.string().trim().min(1),
    validFrom: day,
    validUntil: day,
    priority: z.number(),
    leaveOut: z.boolean(),
  })
  .partial()
  .refine(({ validFrom = "", validUntil = "9" }) => validFrom <= validUntil, "has validFrom after validUntil");
// An empty file is a mistake, since it may be half written, and would bring back what was left out.
const File = z.strictObject({ documents: z.record(z.string(), DocumentSettings).nullable() });

/** How one document is served. Both dates are included. */
export type DocumentSettings = z.output<typeof DocumentSettings>;

/** Settings by a document's path, or by a folder's path with a final slash. */
export type FolderSettings = Record<string, DocumentSettings>;

/** A folder's settings, if it has the file. Throws an error that names the line of each mistake. */
export async function readFolderSettings(folder: string): Promise<FolderSettings> {
  const file = join(folder, FOLDER_SETTINGS_FILE);
  if (!existsSync(file)) return {};
  const text = decode(await readFile(file), FOLDER_SETTINGS_FILE, "text");
  return readYaml(File, text, FOLDER_SETTINGS_FILE).value.documents ?? {};
}

/** Whether an entry of the settings file is about this document. */
export function covers(entry: string, path: string): boolean {
  return entry.endsWith("/") ? path.startsWith(entry) : path === entry;
}

/** A document's own settings over those of the folders that it is in. */
export function settingsFor(settings: FolderSettings, path: string): DocumentSettings {
  const entries = Object.keys(settings).filter((entry) => covers(entry, path));
  return Object.assign({}, ...entries.sort().map((entry) => settings[entry]));
}

/** Whether a document is served at this time, by the machine's own calendar. */
export function inForce({ leaveOut, validFrom, validUntil }: DocumentSettings, now: Date): boolean {
  const early = validFrom !== undefined && now < new Date(`${validFrom}T00:00`);
  const late = validUntil !== undefined && now >= new Date(`${validUntil}T24:00`);
  return !(leaveOut || early || late);
}
