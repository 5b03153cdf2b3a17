import { createRequire } from "node:module";
import { TestAdapter } from "botbuilder";
import { expect, test } from "vitest";
import { ProvisoBot } from "../../src/bot/bot.ts";
import { optionValue, readPress } from "../../src/bot/buttons.ts";
import { drawCards } from "../../src/bot/cards.ts";
import { escapeMarkdown } from "../../src/bot/templates.ts";
import { loadChannelWording } from "../../src/bot/wording.ts";
import { REPLIES, scriptedEngine } from "../server/scripted.ts";
import { fakeStore } from "../support/store.ts";

const { AdaptiveCard, SerializationContext } = createRequire(import.meta.url)("adaptivecards/dist/adaptivecards.js");

test.each(Object.entries(REPLIES))("the %s card is valid", (_name, reply) => {
  for (const { content } of drawCards(reply, { wording: loadChannelWording(), sources: new Map() })) {
    const [card, context] = [new AdaptiveCard(), new SerializationContext()];
    card.parse(content, context);
    expect(context.eventCount).toBe(0);
    expect(card.validateProperties().validationEvents).toEqual([]);
  }
});

test.each([
  ["**a** _b_ [c](d) <e>", "\\*\\*a\\*\\* \\_b\\_ \\[c\\](d) \\<e>"],
  ["2. Grants", "2\\. Grants"],
  ["- a &amp; b & c", "\\- a \\&amp; b & c"],
])("%s is escaped where cards read Markdown", (text, escaped) => {
  expect(escapeMarkdown(text)).toBe(escaped);
});

test("ticked options come back as they were sent", () => {
  const picked = ["a,1", "b%2C"];
  expect(readPress({ press: { n: 1 }, picked: picked.map(optionValue).join(",") })).toEqual({ n: 1, picked });
});

test("mounted in another bot, it gives plain text to a channel without cards", async () => {
  const bot = new ProvisoBot({ engine: scriptedEngine(), store: fakeStore(), log: console });
  await new TestAdapter((context) => bot.run(context), { channelId: "sms" })
    .send("why")
    .assertReply(({ text, attachments }) => {
      expect([text, attachments]).toEqual(["“your savings are under £6,000” (Support Scheme, Section 2)", undefined]);
    })
    .startTest();
});
