import { expect, test } from "vitest";
import type { Outcome } from "../../src/engine/turn.ts";
import { fakeEngine } from "../support/chat.ts";
import { fakeStore } from "../support/store.ts";
import { call, linksIn, say, serve } from "./harness.ts";

/** A server over the real dialog, which shares its store as in production. */
async function withDialog() {
  const [store, outcomes] = [fakeStore(), [] as Outcome[]];
  const engine = fakeEngine({ store, onOutcome: (outcome) => outcomes.push(outcome) });
  return { url: (await serve({}, { engine, store })).url, store, outcomes };
}

test("an interview over /api/messages ends in a verdict, its sources and a result to keep", async () => {
  const { url } = await withDialog();
  const asked = (await say(url, "Can I get the Hardship Grant?")).json.activities.at(-1);
  const yes = asked.attachments[0].content.body.find(({ type }: { type: string }) => type === "ActionSet").actions[0];
  await say(url, "", { value: yes.data });
  await say(url, "yes");
  const decided = await say(url, "yes");
  expect(decided.json.activities.at(-1).value).toMatchObject({ status: "decided", verdict: "yes" });
  expect((await call(linksIn(decided, "source")[0] as string)).text).toContain("<mark>you live in Northfield</mark>");
  expect((await call(linksIn(decided, "result")[0] as string)).text).toContain("You qualify for the Hardship Grant");
});

test("the Emulator gets the reading and the timings before the message, and no other channel does", async () => {
  const { url, store } = await withDialog();
  const story = "I was laid off. Can I get the Hardship Grant?";
  const state = {
    hypothesis: "Do you live in Northfield?",
    neutral: 1,
    alignedWith: "I was laid off.",
    alignment: [1],
  };
  const states = expect.arrayContaining([expect.objectContaining(state)]);
  expect((await say(url, story)).json.activities).toMatchObject([
    { type: "trace", name: "BiAE", value: { premises: ["I was laid off."], states, decision: { more: 1 } } },
    { type: "trace", name: "Timings", value: { biae: expect.any(Number), store: expect.any(Number) } },
    { type: "message", value: { status: "asking" } },
  ]);
  for (const channelId of ["msteams", "webchat", "directline"]) {
    expect((await say(url, story, { channelId })).json.activities).toMatchObject([{ type: "message" }]);
  }
  expect(JSON.stringify([...store.logs])).not.toMatch(/alignedWith|alignment/);
});

test("a thumb in Teams reaches the operator's records, and leaves the question open", async () => {
  const { url, outcomes } = await withDialog();
  const teams = { channelId: "msteams" };
  await say(url, "Can I get the Hardship Grant?", teams);
  const value = { actionName: "feedback", actionValue: { reaction: "dislike", feedback: '{"feedbackText":"Odd"}' } };
  await say(url, "", { ...teams, type: "invoke", name: "message/submitAction", value });
  expect(outcomes.at(-1)).toMatchObject({ kind: "feedback", helpful: false, comment: "Odd" });
  expect(Object.keys((await say(url, "yes", teams)).json.activities.at(-1).value.answers)).toHaveLength(1);
});

test("forget me in the web chat leaves nothing of the interview in the store", async () => {
  const { url, store } = await withDialog();
  const { conversationId, token } = (await call(`${url}/v3/directline/tokens/generate`, {})).json;
  const story = "I have epilepsy. Can I get the Hardship Grant?";
  // The last is a redelivery of the first.
  for (const [id, text] of Object.entries({ a: story, b: "yes", c: "forget me" }).concat([["a", story]])) {
    const activities = `${url}/v3/directline/conversations/${conversationId}/activities`;
    await call(
      activities,
      { type: "message", text, channelData: { clientActivityID: id } },
      { authorization: `Bearer ${token}` },
    );
  }
  expect(JSON.stringify([...store.logs])).not.toMatch(/epilepsy|Northfield/);
});
