import { expect, test } from "vitest";
import { Transcripts } from "../../src/server/direct-line/transcripts.ts";
import { fakeStore } from "../support/store.ts";
import { call, PROXIED, serve } from "./harness.ts";

async function open(url: string, headers: Record<string, string> = {}) {
  const { conversationId, token } = (await call(`${url}/v3/directline/tokens/generate`, {}, headers)).json;
  const path = `/v3/directline/conversations/${conversationId}/activities`;
  const signed = { ...headers, authorization: `Bearer ${token}` };
  return {
    token,
    path,
    post: (fields: object, at = url) => call(at + path, { type: "message", ...fields }, signed),
    read: async (watermark = "", at = url) =>
      (await call(`${at}${path}?watermark=${watermark}`, undefined, signed)).json,
  };
}

test("a conversation opens with the greeting, and a watermark gives only what is new", async () => {
  const chat = await open((await serve()).url);
  const first = await chat.read();
  expect(first.activities).toMatchObject([{ summary: expect.stringContaining("Hello") }]);
  await chat.post({ text: "grant" });
  const { activities } = await chat.read(first.watermark);
  expect(activities).toMatchObject([{ text: "grant", textFormat: "plain" }, { value: { status: "asking" } }]);
  expect(activities[1].text).toBeUndefined();
});

test("a token opens one conversation, and the client cannot choose who it is", async () => {
  const { url, engine, stored } = await serve();
  const [ann, bob] = [await open(url), await open(url)];
  for (const token of [bob.token, "made-up"]) {
    expect((await call(url + ann.path, undefined, { authorization: `Bearer ${token}` })).status).toBe(403);
  }
  await ann.post({ text: "grant" });
  await ann.post({ text: "grant", from: { id: "bob" }, channelId: "msteams", conversation: { id: "other" } });
  await bob.post({ text: "grant" });
  expect(new Set(engine.heard.map(({ conversation }) => conversation)).size).toBe(2);
  expect(stored()).not.toContain(ann.token);
});

test("two instances share a conversation, and a message sent to both shows once", async () => {
  const one = await serve();
  const two = await serve({}, { store: one.store });
  const chat = await open(one.url);
  const message = { text: "grant", channelData: { clientActivityID: "same" } };
  await Promise.all([chat.post(message), chat.post(message, two.url), chat.post({ text: "why" }, two.url)]);
  expect((await chat.read("", two.url)).activities).toHaveLength(5);
});

test("forget me erases the transcript, and tells the page to clear", async () => {
  const { url, stored } = await serve();
  const chat = await open(url);
  await chat.post({ text: "I earn 900" });
  const { watermark } = await chat.read();
  await chat.post({ text: "forget me" });
  expect(stored()).not.toMatch(/I earn|savings/);
  expect(await chat.read(watermark)).toMatchObject({ reset: true, activities: [{ text: "forget me" }, {}] });
});

test("a very long transcript keeps its latest activities", async () => {
  const transcripts = new Transcripts(fakeStore());
  await transcripts.add(
    "chat",
    Array.from({ length: 400 }, (_, index) => ({ id: String(index) })),
  );
  await transcripts.add("chat", [{ id: "new" }]);
  const kept = await transcripts.load("chat");
  expect([kept.length, kept.at(-1)?.id]).toEqual([201, "new"]);
});

test("a transcript that stays in use loses the words that have expired", async () => {
  const store = fakeStore();
  const transcripts = new Transcripts(store);
  await transcripts.add("chat", [{ id: "old", text: "I earn 900", timestamp: new Date(Date.now() - store.keepMs) }]);
  await transcripts.add("chat", [{ id: "new", text: "hello", timestamp: new Date() }]);
  expect((await transcripts.load("chat")).map(({ text }) => text)).toEqual([undefined, "hello"]);
});

test("a public web chat limits messages and new conversations", async () => {
  const env = {
    PROVISO_WEB_CHAT: "public",
    PROVISO_PUBLIC_URL: "https://bot.example",
    PROVISO_MESSAGES_PER_MINUTE: "1",
  };
  const { url } = await serve(env);
  const chat = await open(url, PROXIED);
  expect([(await chat.post({ text: "a" })).status, (await chat.post({ text: "b" })).status]).toEqual([200, 429]);
  expect((await call(`${url}/v3/directline/tokens/generate`, {}, PROXIED)).status).toBe(429);
});

test("the web chat can be turned off", async () => {
  const { url } = await serve({ PROVISO_WEB_CHAT: "off" });
  expect([(await call(url)).status, (await call(`${url}/v3/directline/tokens/generate`, {})).status]).toEqual([
    404, 404,
  ]);
});
