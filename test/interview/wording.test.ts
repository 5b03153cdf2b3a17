import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadWording } from "../../src/engine/wording.ts";
import { Chat, fakeEngine, textOf } from "../support/chat.ts";

const folder = mkdtempSync(join(tmpdir(), "proviso-wording-"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(yaml: string | Buffer) {
  writeFileSync(join(folder, "wording.yaml"), yaml);
  return loadWording(join(folder, "wording.yaml"));
}

test("an operator's wording replaces ours, and a renamed button can be typed", async () => {
  const chat = new Chat(fakeEngine({ wording: load("button:\n  back: One step earlier\n") }));
  await chat.say("Can I get the Hardship Grant?", "yes");
  expect(chat.last.buttons.map(({ title }) => title)).toContain("One step earlier");
  expect((await chat.say("one step earlier")).turn.asking).toBe("live");
});

test("an operator can reword the arithmetic", async () => {
  const wording = load('working:\n  compared: "{figure} counts as {relation}."\nrelation:\n  under: below {amount}\n');
  const reply = await new Chat(fakeEngine({ wording })).say("Can I get the Hardship Grant?", "yes", "yes", "£4,000");
  expect(textOf(reply)).toContain("(£4,000 counts as below £6,000)");
});

test("every mistake in the file is named", () => {
  const yaml = "button:\n  bak: Back\n  next: On to {name}\n  help: 3\n";
  expect(() => load(yaml)).toThrow(
    /"button.bak" is not a key.*"button.next" cannot use {name}.*{title}.*"button.help" must/s,
  );
});

test("a file that is missing or is not YAML says so", () => {
  expect(() => loadWording(join(folder, "none.yaml"))).toThrow(/none.yaml cannot be read/);
  expect(() => load("a: [\nb")).toThrow(/wording.yaml:2:/);
  expect(() => load("button:\n")).toThrow(/"button" needs indented/);
});

test("a file is read as it was saved, or refused, and never garbled", () => {
  const yaml = "button:\r  help: £5 help\r";
  expect(load(Buffer.from(`\ufeff${yaml}`, "utf16le"))["button.help"]).toBe("£5 help");
  expect(() => load(Buffer.from(yaml, "latin1"))).toThrow(/Save it as UTF-8/);
});

test("every key that the code names has wording", () => {
  const wording = loadWording();
  const sections = [...new Set(Object.keys(wording).map((key) => key.split(".")[0]))];
  const key = new RegExp(`(?<=")(?:${sections.join("|")})\\.\\w+(?=")`, "g");
  const named = ["../../src/interview/", "../../src/engine/dialog/", "../../src/reading/figures/"].flatMap((path) => {
    const source = new URL(path, import.meta.url);
    return readdirSync(source).flatMap((file) => readFileSync(new URL(file, source), "utf8").match(key) ?? []);
  });
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter((name) => !wording[name])).toEqual([]);
});
