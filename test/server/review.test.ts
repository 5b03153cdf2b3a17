import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import type { Opened } from "../../src/server/review/desk.ts";
import { SCHEME } from "../rules/scheme.ts";
import { reviewScheme } from "./review-folder.ts";

const path = "scheme.md";

async function review() {
  const folder = await reviewScheme();
  const own = { authorization: `Bearer ${folder.url.hash.slice(1)}`, "content-type": "application/json" };
  const call = (name: string, body = {}, headers = {}) =>
    new Promise<{ status?: number; body: unknown }>((resolve, reject) => {
      request(
        new URL(`/api/${name}`, folder.url),
        { method: "POST", headers: { ...own, ...headers } },
        async (response) => resolve({ status: response.statusCode, body: await json(response) }),
      )
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  const open = async () => (await call("open", { path })).body as Opened;
  const save = ({ revision }: Opened, rule: Opened["rules"][number] | undefined, changes = {}) =>
    call("save", { path, revision, id: rule?.id, entry: { ...rule?.entry, status: "approved", ...changes } });
  return { ...folder, call, open, save };
}

test("only the link's holder, directly and on this machine, is answered", async () => {
  const { call } = await review();
  const tries = [
    {},
    { authorization: "" },
    { origin: "http://example.test" },
    { host: "example.test" },
    { via: "proxy" },
  ];
  const answers = await Promise.all(tries.map((headers) => call("list", {}, headers)));
  expect(answers.map(({ status }) => status)).toEqual([200, 401, 403, 403, 403]);
  expect((await call("open", { path: "../scheme.md" })).status).toBe(404);
});

test("nothing is saved over a change, a mistake or a quote that is not there", async () => {
  const { call, open, save, write, saved } = await review();
  const opened = await open();
  const [grant] = opened.rules;
  expect((await save(opened, grant, { caveats: ["not there"] })).status).toBe(422);
  write(path, SCHEME.replace("6,000", "7,000"));
  expect((await save(opened, grant)).status).toBe(409);
  expect(saved()).toBeUndefined();
  write(`${path}.rules.yaml`, "format: 1\nrules: 3\n");
  expect((await save(opened, grant)).status).toBe(409);
  expect((await call("list")).body).toMatchObject([{ problem: expect.stringContaining("rules.yaml:2:") }]);
});

test("a rule whose passage changed is in doubt until it is approved again", async () => {
  const { open, save, write, served } = await review();
  const first = await open();
  await save(first, first.rules[0]);
  write(path, SCHEME.replace("6,000", "7,000"));
  const changed = await open();
  await save(changed, changed.rules[0], { status: "draft", logic: changed.rules[0]?.fresh?.logic });
  const second = await open();
  expect(second.rules.map(({ state }) => state)).toEqual(["doubtful", "doubtful"]);
  await save(second, second.rules[0], { logic: second.rules[0]?.fresh?.logic });
  expect(await served()).toMatchObject([
    { reviewed: true, logic: { all: [{}, {}, { quote: "your savings are under £7,000" }] } },
    {},
  ]);
});

test("a rule that has left the document can be switched off", async () => {
  const { open, save, write } = await review();
  const first = await open();
  await save(first, first.rules[0]);
  write(path, SCHEME.replace(/## 1.*(?=## 2)/s, "").replace("Northfield", "town"));
  const second = await open();
  await save(second, second.rules[1], { status: "off" });
  expect((await open()).rules.map(({ state }) => state)).toEqual(["doubtful", "off"]);
});
