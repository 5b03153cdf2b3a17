import { expect, onTestFinished, test, vi } from "vitest";
import { call, linksIn, say, serve } from "./harness.ts";

async function link(url: string, words: string, kind: "source" | "result"): Promise<string> {
  return linksIn(await say(url, words), kind)[0] as string;
}

test.each([
  ["yes", "<mark>you live in Northfield</mark>, and"],
  ["table", "<td>One person</td><td><mark>£300</mark></td>"],
])("the citation in %s opens its passage, highlighted", async (words, markup) => {
  const { text } = await call(await link((await serve()).url, words, "source"));
  expect(text).toContain(markup);
  expect(text).toContain('id="passage"');
});

test("a PDF opens at its page, unless the file has changed since", async () => {
  const { url, engine } = await serve();
  const source = await link(url, "pdf", "source");
  expect((await call(source)).text).toContain("/document.pdf#page=2");
  expect((await call(`${source}/document.pdf`)).text).toMatch(/^%PDF/);
  engine.library.version = () => "v2";
  expect((await call(source)).text).toContain("has since changed");
  expect((await call(`${source}/document.pdf`)).status).toBe(404);
});

test("a result opens on any instance, hides its conversation, and goes when that is erased", async () => {
  const { url, engine, store } = await serve();
  const other = await serve({}, { engine, store });
  const result = await link(url, "yes", "result");
  const sealed = Buffer.from(result.replace(/.*?\/result\/\d+-/, ""), "base64url").toString("latin1");
  expect(result + sealed).not.toContain(engine.heard[0]?.conversation);
  expect((await call(result.replace(url, other.url))).text).toContain("You qualify");
  await say(url, "forget me");
  expect((await call(result)).status).toBe(404);
});

test("a link that is altered, of another kind or too old opens nothing", async () => {
  const source = await link((await serve()).url, "yes", "source");
  const redated = source.replace(/source\/\d/, "source/9");
  for (const bad of [source.slice(0, -4), source.slice(0, 40), redated, source.replace("/source/", "/result/")]) {
    expect((await call(bad)).status).toBe(404);
  }
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 8 * 86_400_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect((await call(source)).status).toBe(404);
});

test.each(["source", "result"] as const)("text stays text on a %s page, which is not cached", async (kind) => {
  const { text, headers } = await call(await link((await serve()).url, "markup", kind));
  expect(text).toContain("&lt;img src=x");
  expect(text).not.toContain("<img src=x");
  expect(headers["cache-control"]).toBe("no-store");
});
