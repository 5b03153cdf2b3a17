import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadWording } from "../../src/engine/wording.ts";
import { Chat, fakeEngine } from "../support/chat.ts";

const folder = mkdtempSync(join(tmpdir(), "proviso-wording-"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(yaml: string) {
  writeFileSync(join(folder, "wording.yaml"), yaml);
  return loadWording(join(folder, "wording.yaml"));
}

test("an operator's wording replaces ours, and a renamed button can be typed", async () => {
  const chat = new Chat(fakeEngine({ wording: load("button:\n  back: One step earlier\n") }));
  await chat.say("Can I get the Hardship Grant?", "yes");
  expect(chat.last.buttons.map(({ title }) => title)).toContain("One step earlier");
  expect((await chat.say("one step earlier")).turn.asking).toBe("live");
});

test("every mistake in the file is named", () => {
  const yaml = "button:\n  bak: Back\n  next: On to {name}\n  help: 3\n";
  expect(() => load(yaml)).toThrow(
    /"button.bak" is not a key.*"button.next" cannot use {name}.*{title}.*"button.help" must/s,
  );
});

test("a file that is missing or is not YAML says so", () => {
  expect(() => loadWording(join(folder, "none.yaml"))).toThrow(/none.yaml cannot be read/);
  expect(() => load("a: [\nb")).toThrow(/line \d/);
});

test("every key that the code names has wording", () => {
  const wording = loadWording();
  const sections = [...new Set(Object.keys(wording).map((key) => key.split(".")[0]))];
  const key = new RegExp(`(?<=")(?:${sections.join("|")})\\.\\w+(?=")`, "g");
  const named = ["../../src/interview/", "../../src/engine/dialog/"].flatMap((path) => {
    const source = new URL(path, import.meta.url);
    return readdirSync(source).flatMap((file) => readFileSync(new URL(file, source), "utf8").match(key) ?? []);
  });
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter((name) => !wording[name])).toEqual([]);
});
