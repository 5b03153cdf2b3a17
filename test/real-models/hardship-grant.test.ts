import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { beforeAll, expect, test } from "vitest";
import { leaves } from "../../src/domain/logic.ts";
import type { Turn } from "../../src/domain/reply.ts";
import { createEngine, openLibrary, openSqlite, startWorkers } from "../../src/index.ts";
import { startServer } from "../../src/server/server.ts";
import { ServerSettings } from "../../src/server/settings.ts";
import { browserTest, bubbles, type, visit } from "../browser/browser.ts";
import { call, linksIn, say } from "../server/harness.ts";

const ASK = "Can I get the Hardship Grant?";
const QUOTES = ["you live in Northfield", "you are out of work", "your savings are under £6,000"];
/** Three questions, and one confirmation of anything that was guessed. */
const MOST_ANSWERS = 4;

let url: string;

beforeAll(async () => {
  const root = mkdtempSync(join(tmpdir(), "proviso-"));
  const [folder, cacheFolder] = [join(root, "documents"), join(root, "data")];
  mkdirSync(folder);
  copyFileSync(new URL("../../examples/support-scheme.md", import.meta.url), join(folder, "support-scheme.md"));
  const workers = startWorkers();
  const { models, compiler } = workers;
  const library = await openLibrary({ folder, cacheFolder, models, compiler });
  const store = openSqlite(join(cacheFolder, "conversations.db"), 3600_000);
  await Promise.all([library.loaded, workers.warmUp()]);
  expect(library.problems()).toEqual([]);
  const server = await startServer({
    engine: createEngine({ library, models, store }),
    store,
    settings: ServerSettings.parse({ PORT: "0" }),
    documentsFolder: folder,
    log: pino({ level: "silent" }),
    healthy: async () => workers.healthy(),
  });
  url = server.url;
  return async () => {
    await server.close();
    await Promise.all([workers.close(), store.close()]);
    rmSync(root, { recursive: true });
  };
});

test("over /api/messages, someone whose savings are too high is told no, and why", async () => {
  let response = await say(url, `I was laid off last month. ${ASK}`);
  const turn = (): Turn => response.json.activities.at(-1).value;
  const conditions = leaves(turn().rule?.logic ?? { all: [] });
  expect(turn().rule?.logic).toHaveProperty("all");
  expect(conditions.map(({ quote }) => quote)).toEqual(QUOTES);
  const savings = conditions[2]?.id as string;
  expect(conditions[2]?.question).toContain("£6,000");

  for (let answers = 0; answers < MOST_ANSWERS && turn().status !== "decided"; answers++) {
    response = await say(url, turn().asking === savings ? "about 9k" : "yes");
  }
  expect(turn()).toMatchObject({ verdict: "no", answers: { [savings]: { value: "no", basis: "asked" } } });
  expect((await call(linksIn(response, "source")[0] as string)).text).toContain(`<mark>${QUOTES[2]}</mark>`);
});

browserTest("in Web Chat, someone who meets every condition is told yes, with the quotes", async () => {
  const { page, problems } = await visit(url);
  const verdict = bubbles(page, "This is guidance");
  const yes = page.getByRole("button", { name: "Yes", exact: true, disabled: false });
  const replies = page.locator(".webchat__bubble:not(.webchat__bubble--from-user)");
  await replies.first().waitFor();
  await type(page, ASK);
  for (let answers = 0; answers <= MOST_ANSWERS; answers++) {
    await replies.nth(answers + 1).waitFor();
    if (await verdict.count()) break;
    await yes.last().click();
  }
  const said = await verdict.innerText();
  expect(said).toMatch(/^You qualify for the Hardship Grant/);
  for (const quote of QUOTES) expect(said).toContain(quote);
  expect(problems).toEqual([]);
});
