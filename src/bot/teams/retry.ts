import { setTimeout as sleep } from "node:timers/promises";

/** Teams asks bots to retry 412, 429, 502 and 504. botbuilder retries 502 itself, and 429 only with a Retry-After. */
const RETRIED = new Set([412, 429, 504]);
const WAITS_MS = [200, 1000, 3000];

/** Makes a call to the connector, again after a wait if Teams asks for that. */
export async function withRetry<Result>(call: () => Promise<Result>): Promise<Result> {
  for (const wait of WAITS_MS) {
    try {
      return await call();
    } catch (error) {
      if (!RETRIED.has(Object(error).statusCode)) throw error;
      await sleep(wait);
    }
  }
  return call();
}
