import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import type { Links } from "../bot/bot.ts";
import type { Citation } from "../domain/reply.ts";
import type { Store } from "../storage/store.ts";

/** What each kind of link opens. */
export type Targets = {
  source: Pick<Citation, "document" | "version" | "place">;
  result: { conversation: string; inputId: string };
};

/** Makes links, and reads them back. A link that is forged, of another kind or too old opens nothing. */
export type SealedLinks = Links & {
  open<Kind extends keyof Targets>(kind: Kind, token: string): Promise<Targets[Kind] | undefined>;
};

const DAY_MS = 86_400_000;
const CIPHER = "aes-256-gcm";
const [NONCE, TAG] = [12, 16];

/**
 * Links that carry their target, encrypted. Each day (UTC) has a random key in the store, so all instances read
 * each other's links, nothing is stored for a link, and the operator has no secret to set.
 */
export function createLinks(store: Store, baseUrl: string, days: number): SealedLinks {
  const today = (): number => Math.floor(Date.now() / DAY_MS);

  async function keyOf(day: number): Promise<Buffer | undefined> {
    const [key] = await store.load<string>(`link-key:${day}`);
    return key ? Buffer.from(key, "base64") : undefined;
  }

  async function ensureKey(day: number): Promise<Buffer> {
    const known = await keyOf(day);
    if (known) return known;
    const key = randomBytes(32);
    return (await store.append(`link-key:${day}`, 0, [key.toString("base64")])) ? key : ensureKey(day);
  }

  async function seal<Kind extends keyof Targets>(kind: Kind, target: Targets[Kind]): Promise<string> {
    const [day, nonce] = [today(), randomBytes(NONCE)];
    const cipher = createCipheriv(CIPHER, await ensureKey(day), nonce).setAAD(Buffer.from(kind));
    const sealed = Buffer.concat([nonce, cipher.update(JSON.stringify(target)), cipher.final(), cipher.getAuthTag()]);
    return `${baseUrl}/${kind}/${day}-${sealed.toString("base64url")}`;
  }

  return {
    source: async ({ document, version, place }) => `${await seal("source", { document, version, place })}#passage`,
    result: (conversation, inputId) => seal("result", { conversation, inputId }),
    async open(kind, token) {
      const [, day, data = ""] = /^(\d{1,6})-([\w-]+)$/.exec(token) ?? [];
      const key = today() - Number(day) <= days ? await keyOf(Number(day)) : undefined;
      if (!key) return undefined;
      const sealed = Buffer.from(data, "base64url");
      try {
        const decipher = createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE), { authTagLength: TAG });
        decipher.setAAD(Buffer.from(kind)).setAuthTag(sealed.subarray(-TAG));
        return JSON.parse(Buffer.concat([decipher.update(sealed.subarray(NONCE, -TAG)), decipher.final()]).toString());
      } catch {
        return undefined;
      }
    },
  };
}
