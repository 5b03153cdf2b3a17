import { z } from "zod";

const count = (fallback: number) => z.coerce.number().int().min(1).default(fallback);
const webAddress = z.url({ protocol: /^https?$/ });
const origin = webAddress
  .refine((text) => /^https?:\/\/[\w.:[\]-]+\/?$/.test(text), "must be an origin, such as https://example.org")
  .transform((text) => new URL(text).origin);

const fields = z.object({
  PORT: z.coerce.number().int().min(0).max(65535).default(3978),
  PROVISO_HOST: z.string().min(1).default("127.0.0.1"),
  /** Where people reach this server. Source and result links begin with it. */
  PROVISO_PUBLIC_URL: origin.optional(),
  /** How many reverse proxies stand in front, so that rate limits see the caller's address. */
  PROVISO_PROXIES: z.coerce.number().int().min(0).default(0),
  PROVISO_WEB_CHAT: z.enum(["local", "public", "off"]).default("local"),
  /** Sites that may embed the web chat, separated by commas. */
  PROVISO_EMBED_ORIGINS: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(origin))
    .default([]),
  /** A YAML file whose entries replace those of dialogs/channels.yaml. */
  PROVISO_CHANNEL_WORDING: z.string().min(1).optional(),
  PROVISO_LINK_DAYS: count(7),
  PROVISO_MESSAGES_PER_MINUTE: count(60),
  PROVISO_REQUESTS_PER_MINUTE: count(1200),
  PROVISO_QUEUE_DEPTH: count(256),
  /** Lets a scraper on another machine read /metrics. */
  PROVISO_METRICS_TOKEN: z.string().min(16).optional(),
  /** Where the keys that sign incoming calls are published, if not by the Bot Framework. */
  PROVISO_OPENID_METADATA_URL: webAddress.optional(),
  MicrosoftAppId: z.guid().optional(),
  MicrosoftAppType: z.enum(["SingleTenant", "UserAssignedMSI"]).default("SingleTenant"),
  MicrosoftAppPassword: z.string().min(1).optional(),
  MicrosoftAppTenantId: z.guid().optional(),
});

/** The server's environment variables. Add to it with `.safeExtend`, which keeps the checks between them. */
export const ServerSettings = fields.superRefine((settings, context) => {
  const refuse = (name: keyof typeof settings, message: string): void =>
    context.addIssue({ code: "custom", path: [name], message });
  const need = (name: keyof typeof settings, reason: string): void => {
    if (!settings[name]) refuse(name, `is required when ${reason}`);
  };
  // botbuilder takes a missing id to mean "no authentication", so half a set of credentials must not start.
  if (settings.MicrosoftAppPassword || settings.MicrosoftAppTenantId)
    need("MicrosoftAppId", "other credentials are set");
  if (settings.PROVISO_WEB_CHAT === "public") need("PROVISO_PUBLIC_URL", "PROVISO_WEB_CHAT is public");
  if (!settings.MicrosoftAppId) return;
  need("MicrosoftAppTenantId", "MicrosoftAppId is set");
  need("PROVISO_PUBLIC_URL", "MicrosoftAppId is set");
  if (settings.MicrosoftAppType === "SingleTenant") need("MicrosoftAppPassword", "MicrosoftAppType is SingleTenant");
  else if (settings.MicrosoftAppPassword) refuse("MicrosoftAppPassword", "must not be set for a managed identity");
});

/** The settings once they are parsed. */
export type ServerSettings = z.output<typeof ServerSettings>;
