import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, onTestFinished, test } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const executablePath =
  process.env.PROVISO_TEST_BROWSER ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

if (!executablePath) {
  process.stderr.write("Skipping the browser tests: install chromium, or name a browser in PROVISO_TEST_BROWSER.\n");
}

export const PHONE = { width: 375, height: 720 };
export const DESKTOP = { width: 1280, height: 860 };

/** A test that is skipped where there is no browser. */
export function browserTest(name: string, body: () => Promise<void>): void {
  test.skipIf(!executablePath)(name, body, 120_000);
}

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** Opens an address in a fresh profile. `problems` gathers errors, and requests to anywhere but loopback, which fail. */
export async function visit(url: string, viewport = DESKTOP): Promise<{ page: Page; problems: string[] }> {
  browser ??= await chromium.launch({ executablePath });
  const context = await browser.newContext({ viewport });
  onTestFinished(() => context.close());
  const problems: string[] = [];
  await context.route(
    (address) => address.protocol.startsWith("http") && address.hostname !== "127.0.0.1",
    (route) => {
      problems.push(route.request().url());
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await page.goto(url);
  return { page, problems };
}

/** Types a message into the chat and sends it. */
export async function type(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

/** The bubbles that hold some text. Screen readers get a second copy, which this leaves out. */
export function bubbles(page: Page, text: string) {
  return page.locator(".webchat__bubble", { hasText: text });
}

/** What axe-core finds against WCAG 2.2 AA. */
export async function violations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const results: axe.AxeResults = await page.evaluate(`axe.run({ runOnly: ${JSON.stringify(tags)}, iframes: false })`);
  return results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`));
}
