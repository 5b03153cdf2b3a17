import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { z } from "zod";
import { clip } from "../text.ts";
import { type ChannelWording, loadChannelWording } from "../wording.ts";

const https = z.url({ protocol: /^https$/ });
const Options = z.object({
  appId: z.guid(),
  /** The server's address, where source and result links open. */
  publicUrl: https,
  /** Who runs the bot. */
  organisation: z.string().min(1).max(32),
  privacyUrl: https,
  termsUrl: https,
  /** Teams takes a new upload only if this is higher than the last. */
  version: z
    .string()
    .regex(/^[1-9]\d*\.\d+\.\d+$/)
    .default("1.0.0"),
});

/** What a Teams app package says about the bot and its operator. */
export type TeamsPackageOptions = z.input<typeof Options>;

/** The zip file that an administrator uploads to Teams. A bad option is an error that names it. */
export function buildTeamsPackage(
  options: TeamsPackageOptions,
  wording: ChannelWording = loadChannelWording(),
): Uint8Array {
  const parsed = Options.safeParse(options);
  if (!parsed.success) throw new Error(`Cannot build the Teams package:\n${z.prettifyError(parsed.error)}`);
  const { appId, publicUrl, organisation, privacyUrl, termsUrl, version } = parsed.data;
  const manifest = {
    $schema: "https://developer.microsoft.com/json-schemas/teams/v1.19/MicrosoftTeams.schema.json",
    manifestVersion: "1.19",
    version,
    id: appId,
    developer: { name: organisation, websiteUrl: publicUrl, privacyUrl, termsOfUseUrl: termsUrl },
    name: { short: clip(wording.name, 30), full: clip(wording.name, 100) },
    description: { short: clip(wording.tagline, 80), full: clip(wording.description, 4000) },
    icons: { color: "color.png", outline: "outline.png" },
    accentColor: "#14524b",
    bots: [
      { botId: appId, scopes: ["personal", "team", "groupChat"], supportsFiles: false, isNotificationOnly: false },
    ],
    validDomains: [new URL(publicUrl).host],
  };
  const icon = (name: string): Uint8Array => readFileSync(new URL(`../../../public/teams/${name}`, import.meta.url));
  return zipSync({
    "manifest.json": strToU8(JSON.stringify(manifest, null, 2)),
    "color.png": icon("color.png"),
    "outline.png": icon("outline.png"),
  });
}
