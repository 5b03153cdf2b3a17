import { expect, test } from "vitest";
import { Chat, fakeEngine, textOf } from "../support/chat.ts";
import { fakeStore } from "../support/store.ts";

const GRANT = "I have epilepsy. Can I get the Hardship Grant?";
const PASS = "Can I get a Bus Pass?";

function start() {
  const store = fakeStore();
  const chat = new Chat(fakeEngine({ store }));
  const onDay = (day: number): Chat => Object.assign(chat, { at: new Date(Date.UTC(2026, 2, day)).toISOString() });
  return { onDay, log: () => store.logs.get(chat.id) ?? [] };
}

test("a message expires although the conversation goes on, and the person is told once what went with it", async () => {
  const { onDay, log } = start();
  await onDay(1).say(GRANT, "yes");
  await onDay(20).say(PASS);
  const reply = await onDay(31).say("no");
  expect(textOf(reply)).toContain("no longer have your answers on: Hardship Grant.");
  expect(reply.turn).toMatchObject({ rule: { title: "Bus Pass" }, verdict: "no" });
  expect(log().join()).not.toContain("epilepsy");
  expect(textOf(await onDay(31).say("result"))).not.toContain("no longer");
});

test("answers to an interview that has expired do not pass to another", async () => {
  const { onDay } = start();
  await onDay(1).say(GRANT);
  await onDay(20).say(PASS, "back to the grant", "yes");
  expect((await onDay(31).say("yes")).turn).toEqual({ status: "informing" });
  const { turn } = await onDay(31).say("resume");
  expect([turn.rule?.title, turn.answers]).toEqual(["Bus Pass", {}]);
});

test("a message delivered twice while another expires is applied once", async () => {
  const { onDay, log } = start();
  await onDay(1).say("hello");
  await onDay(20).say(GRANT);
  const { engine, id, at } = onDay(31);
  await Promise.all([1, 2].map(() => engine.turn(id, { id: "same", at, text: "yes" })));
  expect(log()).toHaveLength(3);
});

test("a long log drops its older half, and keeps the interview under way", async () => {
  const { onDay, log } = start();
  await onDay(1).say(GRANT, ...Array(397).fill("thanks"), PASS, "no");
  const reply = await onDay(1).say("result");
  expect(log()).toHaveLength(201);
  expect(reply.turn).toMatchObject({ rule: { title: "Bus Pass" }, verdict: "no" });
  expect(textOf(reply)).toContain("no longer have your answers on: Hardship Grant.");
});
