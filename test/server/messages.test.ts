import { describe, expect, test, vi } from "vitest";
import { fakeStore } from "../support/store.ts";
import { call, PROXIED, say, serve } from "./harness.ts";
import { REPLIES, scriptedEngine } from "./scripted.ts";

describe("/api/messages", () => {
  test("gives a program the card, its words and the turn", async () => {
    const { url } = await serve();
    const { activities } = (await say(url, "grant")).json;
    expect(activities).toMatchObject([{ textFormat: "plain", value: REPLIES.grant?.turn, attachments: [{}] }]);
    expect(activities[0].text).toBe(
      "Are your savings under £6,000?\nAt most 2 questions left.\n[Yes] [No] [Why do you ask?]",
    );
  });

  test("keeps two people in one conversation apart", async () => {
    const { url, engine } = await serve();
    for (const id of ["ann", "bob", "ann"]) await say(url, "grant", { from: { id } });
    const [ann, bob, again] = engine.heard.map(({ conversation }) => conversation);
    expect(ann).toBe(again);
    expect(ann).not.toBe(bob);
  });

  test("apologises for a failed turn, and logs nothing that was said", async () => {
    const { url, logged } = await serve();
    expect((await say(url, "fail, I earn 900")).json.activities[0].text).toMatch(/went wrong/);
    expect((await call(`${url}/api/messages`, '{"text": I earn 900')).status).toBe(400);
    expect(logged.join()).toContain("turn failed");
    expect(logged.join()).not.toContain("I earn");
  });

  test("refuses a malformed or oversized activity", async () => {
    const { url } = await serve();
    expect((await say(url, "hi", { conversation: null })).status).toBe(400);
    expect((await say(url, "x".repeat(300_000))).status).toBe(413);
  });
});

describe("without credentials", () => {
  test.each([PROXIED, { forwarded: "for=192.0.2.1" }, { host: "bot.example" }, { origin: "https://site.example" }])(
    "a request with %j is refused",
    async (headers) => {
      const { url, engine } = await serve();
      expect((await say(url, "grant", {}, headers)).status).toBe(403);
      expect((await call(url, undefined, headers)).status).toBe(403);
      expect((await call(`${url}/v3/directline/tokens/generate`, {}, headers)).status).toBe(403);
      expect(engine.heard).toEqual([]);
    },
  );

  test("a serviceUrl off loopback is refused", async () => {
    const { url } = await serve();
    expect((await say(url, "grant", { serviceUrl: "https://127.0.0.1.invalid" })).status).toBe(403);
  });

  test("a public web chat does not open /api/messages", async () => {
    const { url } = await serve({ PROVISO_WEB_CHAT: "public", PROVISO_PUBLIC_URL: "https://bot.example" });
    expect((await call(url, undefined, PROXIED)).status).toBe(200);
    expect((await say(url, "grant", {}, PROXIED)).status).toBe(403);
  });

  test("loopback callers have no rate limit", async () => {
    const { url } = await serve({ PROVISO_MESSAGES_PER_MINUTE: "1", PROVISO_REQUESTS_PER_MINUTE: "1" });
    for (const words of ["grant", "why", "yes"]) expect((await say(url, words)).status).toBe(200);
  });
});

describe("under load", () => {
  /** An engine whose turns wait until they are released. */
  function heldEngine() {
    const engine = scriptedEngine();
    const waiting: (() => void)[] = [];
    const turn: typeof engine.turn = async (...args) => {
      await new Promise<void>((resolve) => waiting.push(resolve));
      return engine.turn(...args);
    };
    return { engine: { ...engine, turn }, waiting };
  }

  test("a full queue answers 503, and closing waits for the turn under way", async () => {
    const { engine, waiting } = heldEngine();
    const { url, close } = await serve({ PROVISO_QUEUE_DEPTH: "1" }, { engine });
    const first = say(url, "grant");
    await vi.waitUntil(() => waiting.length, 10_000);
    expect(await say(url, "grant")).toMatchObject({ status: 503, headers: { "retry-after": "2" } });
    const closing = close();
    waiting[0]?.();
    await closing;
    expect((await first).json.activities).toHaveLength(1);
  });

  test("a lost store answers 503", async () => {
    const { url } = await serve({}, { store: { ...fakeStore(), load: () => Promise.reject(new Error("gone")) } });
    expect((await call(`${url}/v3/directline/tokens/generate`, {})).status).toBe(503);
  });
});
