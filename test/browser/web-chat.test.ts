import { expect } from "vitest";
import { serve, standIn } from "../server/harness.ts";
import { MARKUP } from "../server/scripted.ts";
import { fakeEngine } from "../support/chat.ts";
import { browserTest, bubbles, DESKTOP, PHONE, type, violations, visit } from "./browser.ts";

for (const viewport of [PHONE, DESKTOP]) {
  browserTest(`every kind of card and page is accessible and fits at ${viewport.width} px`, async () => {
    const { url, engine } = await serve();
    const { page, problems } = await visit(url, viewport);
    await page.getByRole("button", { name: "help is there with rent" }).press("Enter");
    await page.getByRole("checkbox", { name: "Housing Benefit" }).check();
    await page.getByRole("checkbox", { name: "Pension Credit" }).check();
    await page.getByRole("button", { name: "Continue" }).click();
    await bubbles(page, "1. Housing Benefit; 2. Pension Credit").waitFor();
    await bubbles(page, "You qualify for the").waitFor();
    expect(engine.heard.at(-1)?.input.press).toEqual({ say: "yes", picked: ["a,1", "b%2C"] });

    for (const opener of [
      page.getByRole("link").first(),
      page.getByRole("button", { name: "Print or save" }).or(page.getByRole("link", { name: "Print or save" })),
    ]) {
      const [opened] = await Promise.all([page.context().waitForEvent("page"), opener.click()]);
      await opened.locator("mark, .headline").waitFor();
      expect(await violations(opened)).toEqual([]);
      expect(await opened.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(viewport.width);
      await opened.close();
    }

    for (const words of ["grant", "why", "no", "depends"]) await type(page, words);
    await bubbles(page, "It depends").waitFor();
    expect(await violations(page)).toEqual([]);
    expect(problems).toEqual([]);
  });
}

browserTest("a conversation survives a reload and a dropped connection, until it is forgotten", async () => {
  const { url, engine } = await serve();
  const { page } = await visit(url);
  await type(page, "grant");
  await bubbles(page, "Are your savings").waitFor();
  await page.reload();
  await bubbles(page, "Are your savings").waitFor();

  await page.context().setOffline(true);
  await page.getByRole("button", { name: "Yes", exact: true }).click();
  await page.getByText("No connection").waitFor();
  await page.context().setOffline(false);
  await bubbles(page, "You qualify for the").waitFor();

  // This time the message arrives, and it is the server's answer that is lost.
  await page.route("**/activities", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await type(page, "depends");
  await bubbles(page, "It depends").waitFor();
  expect(engine.heard).toHaveLength(3);

  await type(page, "forget me");
  await bubbles(page, "I have erased").waitFor();
  expect(await page.content()).not.toContain("savings");
});

browserTest("text from a person or a document stays text", async () => {
  const { page, problems } = await visit((await serve()).url);
  await type(page, MARKUP);
  await type(page, "markup");
  await page.getByRole("radio").waitFor();
  const shown = (await bubbles(page, "onerror").allInnerTexts()).join().replaceAll("\u2060", "");
  expect(shown.split(MARKUP).length - 1).toBe(6);
  expect(await page.locator('img[src="x"], a[href*="example.org"]').count()).toBe(0);
  expect(problems).toEqual([]);
});

browserTest("one tag embeds the chat in an allowed site, and in no other", async () => {
  const site = () =>
    standIn((_request, response) => {
      response.setHeader("content-type", "text/html");
      response.end(`<!doctype html><script src="${url}/embed.js" defer></script>`);
    });
  const [allowed, other] = [await site(), await site()];
  const { url } = await serve({ PROVISO_EMBED_ORIGINS: allowed });
  const { page, problems } = await visit(allowed);
  await page.getByRole("button", { name: "Ask a question" }).click();
  await page.frameLocator("iframe").getByRole("button", { name: "Hardship Grant" }).waitFor();

  await page.goto(other);
  await page.getByRole("button", { name: "Ask a question" }).click();
  await expect.poll(() => problems.join(), { timeout: 30_000 }).toContain("frame-ancestors");
});

browserTest("Web Chat's stock Direct Line client works against the endpoint", async () => {
  const { page } = await visit((await serve()).url);
  const reply = await page.evaluate(`(async () => {
    const { token } = await (await fetch("/v3/directline/tokens/generate", { method: "POST" })).json();
    const line = WebChat.createDirectLine({ domain: "/v3/directline", token, webSocket: false, pollingInterval: 200 });
    line.postActivity({ type: "message", text: "yes" }).subscribe();
    return new Promise((resolve) => line.activity$.subscribe(({ value }) => value?.verdict && resolve(value)));
  })()`);
  expect(reply).toEqual({ status: "decided", verdict: "yes" });
});

browserTest("a whole interview with the real dialog, by buttons and typing, is accessible", async () => {
  const { page, problems } = await visit((await serve({}, { engine: fakeEngine() })).url, PHONE);
  await type(page, "Can I get the Hardship Grant?");
  await page.getByRole("button", { name: "Yes", exact: true }).dblclick();
  await bubbles(page, "Are you out of work?").waitFor();
  expect(await violations(page)).toEqual([]);
  await type(page, "yes");
  await type(page, "yes");
  await bubbles(page, "You qualify for the Hardship Grant").waitFor();
  expect(await page.locator(".webchat__bubble--from-user").count()).toBe(4);
  expect(await violations(page)).toEqual([]);
  expect(problems).toEqual([]);
});
