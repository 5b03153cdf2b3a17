import { json } from "node:stream/consumers";
import type { Activity } from "botbuilder";
import { expect, test } from "vitest";
import { say, serve, standIn } from "../server/harness.ts";

type Call = { method?: string; path: string; body: Activity; id: string };

/** A server, and a stand-in for Teams's connector that records calls and fails those that `failWith` picks. */
async function teams(failWith: (call: Call) => number | undefined = () => undefined) {
  const calls: Call[] = [];
  const serviceUrl = await standIn(async (request, response) => {
    const path = decodeURIComponent(request.url ?? "");
    const id = path === "/v3/conversations" ? "private" : `card-${calls.length}`;
    const call = { method: request.method, path, body: (await json(request)) as Activity, id };
    const failure = failWith(call);
    if (!failure) calls.push(call);
    response.writeHead(failure ?? 200, { "content-type": "application/json" }).end(JSON.stringify({ id }));
  });
  const server = await serve();
  const personal = { id: "private", conversationType: "personal", tenantId: "tenant" };
  const base = { channelId: "msteams", serviceUrl, deliveryMode: undefined, conversation: personal };
  return {
    ...server,
    calls,
    send: (words: string, fields: object = {}) => say(server.url, words, { ...base, ...fields }),
    posts: () => calls.filter(({ method, body }) => method === "POST" && body.type === "message"),
  };
}

const IN_CHANNEL = {
  conversation: { id: "team", conversationType: "channel", tenantId: "tenant" },
  entities: [{ type: "mention", text: "<at>Proviso</at>", mentioned: { id: "bot" } }],
};

test("a result follows the typing indicator, as one card with the AI label, citations and thumbs", async () => {
  const { send, calls } = await teams();
  await send("yes");
  expect(calls.map(({ body }) => body.type)).toEqual(["typing", "message"]);
  expect(calls[1]?.body.text).toBeUndefined();
  expect(calls[1]?.body).toMatchObject({
    channelData: { feedbackLoop: { type: "default" } },
    entities: [
      {
        additionalType: ["AIGeneratedContent"],
        citation: [{ position: 1, appearance: { abstract: "you live in Northfield" } }, { position: 2 }],
      },
    ],
  });
});

test("it greets once when installed, and not in a team", async () => {
  const { send, posts } = await teams();
  const added = { type: "conversationUpdate", membersAdded: [{ id: "ann" }, { id: "bot" }] };
  await send("", { type: "installationUpdate", action: "add" });
  await send("", added);
  await send("", { ...added, ...IN_CHANNEL });
  expect(posts()).toHaveLength(1);
});

test.each(["pressed", "typed"])("a card is updated in place when its answer is %s", async (how) => {
  const { send, calls, posts } = await teams();
  await send("grant");
  const card = posts()[0]?.id;
  await (how === "typed" ? send("yes") : send("", { value: { press: { say: "yes" } }, replyToId: card }));
  const update = calls.find(({ method }) => method === "PUT");
  expect(update?.path).toBe(`/v3/conversations/private/activities/${card}`);
  expect(JSON.stringify(update?.body.attachments)).toMatch(/Are your savings.*"Yes"/);
  expect(JSON.stringify(update?.body.attachments)).not.toContain("Action.Submit");
});

test("a redelivered message is answered once", async () => {
  const { send, posts } = await teams();
  await send("grant", { id: "same" });
  await send("grant", { id: "same" });
  expect(posts()).toHaveLength(1);
});

test("a message redelivered while its reply is on its way is answered once", async () => {
  const failures = [412];
  const { send, posts } = await teams(({ body }) => (body.type === "message" ? failures.pop() : undefined));
  await Promise.all([send("grant", { id: "same" }), send("grant", { id: "same" })]);
  expect(posts()).toHaveLength(1);
});

test("a reply that could not be posted is posted when its message is redelivered", async () => {
  const failures = [400];
  const { send, posts } = await teams(({ body }) => (body.type === "message" ? failures.pop() : undefined));
  for (const _ of [1, 2]) await send("grant", { id: "same" });
  expect(posts().map(({ body }) => body.value.status)).toEqual(["informing", "asking"]);
});

test("a reply that died with its process is posted when its message is redelivered", async () => {
  const { send, posts, store } = await teams();
  await send("grant", { id: "same" });
  const claim = JSON.stringify({ inputId: "same", at: new Date(Date.now() - 60_000), state: "posting" });
  for (const key of store.logs.keys()) if (key.startsWith("teams-cards:")) store.logs.set(key, [claim]);
  await send("grant", { id: "same" });
  expect(posts()).toHaveLength(2);
});

test("mentioned in a channel, it answers in private, in the person's one conversation", async () => {
  const { send, posts, engine } = await teams();
  await send("<at>Proviso</at>&nbsp;Can <at>Bob</at> get it?", IN_CHANNEL);
  expect(engine.heard[0]?.input.text).toBe("Can Bob get it?");
  expect(posts()).toMatchObject([
    { path: "/v3/conversations/private/activities", body: { value: { status: "asking" } } },
    { path: expect.stringContaining("/team/"), body: { text: expect.stringContaining("private chat") } },
  ]);
  expect(JSON.stringify(posts()[1])).not.toMatch(/savings|Bob/);
  await send("yes");
  await send("yes", { ...IN_CHANNEL, from: { id: "bob" } });
  const [mention, personal, colleague] = engine.heard.map(({ conversation }) => conversation);
  expect(personal).toBe(mention);
  expect(colleague).not.toBe(mention);
});

test.each(["/v3/conversations", "/v3/conversations/private/activities"])(
  "if Teams refuses %s, the channel gets only a request to chat in private",
  async (refused) => {
    const { send, posts } = await teams(({ path }) => (path === refused ? 403 : undefined));
    await send("<at>Proviso</at> grant", IN_CHANNEL);
    expect(posts()).toMatchObject([{ body: { text: expect.stringContaining("Please open a chat") } }]);
  },
);

test.each([412, 429, 502, 504])(
  "a message that gets %i is sent again",
  async (status) => {
    const failures = [status];
    const { send, posts } = await teams(({ body }) => (body.type === "message" ? failures.pop() : undefined));
    await send("grant");
    expect(posts()).toMatchObject([{ body: { value: { status: "asking" } } }]);
  },
  60_000,
);

test("a long reply is split under the size limit, with the buttons and the turn on the last card", async () => {
  const { send, posts } = await teams();
  await send("long");
  const sent = posts().map(({ body }) => JSON.stringify(body));
  expect(Math.max(...sent.map((body) => body.length * 2))).toBeLessThan(80_000);
  expect(sent.join().match(/"ColumnSet"/g)).toHaveLength(90);
  expect(sent.filter((body) => /Action.Submit|"status"/.test(body))).toEqual([sent.at(-1)]);
  expect(sent.join().match(/"Claim"/g)).toHaveLength(20);
});

test("thumbs are recorded with their reason, and nothing is posted", async () => {
  const { send, calls, engine } = await teams();
  const actionValue = { reaction: "dislike", feedback: '{"feedbackText":"Wrong rule"}' };
  const thumb = { type: "invoke", name: "message/submitAction", value: { actionName: "feedback", actionValue } };
  expect((await send("", thumb)).status).toBe(200);
  expect(JSON.stringify(engine.heard[0]?.input)).toContain("Wrong rule");
  expect(calls).toEqual([]);
});

test("forget me leaves no cards in the store", async () => {
  const { send, stored } = await teams();
  await send("grant");
  await send("forget me");
  expect(stored()).toBe("[]");
});
