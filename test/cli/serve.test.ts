import { execFile, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { deliver } from "../../bench/conversation.ts";
import { scratch } from "../scratch.ts";
import { freePort, stopProcess } from "../storage/processes.ts";

const PROVISO = ["--import=tsx", fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url))];
const QUESTION = "can i get a licence for my narwhal?";

function settings() {
  const data = scratch();
  // dotenv is sent to a file that does not exist, so that a developer's own .env plays no part.
  const env = { PROVISO_DATA: data, PROVISO_DOCS: scratch(), DOTENV_CONFIG_PATH: join(data, ".env") };
  const run = (...words: string[]) => promisify(execFile)(process.execPath, [...PROVISO, ...words], { env });
  return { env, run };
}

test("serve reports an unanswered question until it is forgotten, never logs it, and stops on SIGTERM", async () => {
  const { env, run } = settings();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(process.execPath, [...PROVISO, "serve", "--port", `${port}`], {
    env: { ...env, PROVISO_LOG_LEVEL: "debug" },
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
  await expect.poll(async () => (await fetch(`${url}/readyz`)).status, { timeout: 50_000 }).toBe(200);

  expect((await deliver(url, { conversation: "c", id: "1", text: QUESTION })).turn?.status).toBe("declined");
  expect((await run("report")).stdout).toContain(QUESTION);
  const metrics = await (await fetch(`${url}/metrics`)).text();
  expect(metrics).toContain('proviso_outcomes_total{kind="declined",verdict=""} 1');
  await deliver(url, { conversation: "c", id: "2", text: "forget me" });
  const files = readdirSync(env.PROVISO_DATA).filter((name) => name.startsWith("conversations.db"));
  const stored = files.map((name) => readFileSync(join(env.PROVISO_DATA, name), "latin1"));
  expect([log, metrics, ...stored].filter((text) => text.includes("narwhal"))).toHaveLength(0);
  expect(await stopProcess(server, "SIGTERM")).toBe(0);
});

test("data is never kept inside the documents folder", async () => {
  const { env, run } = settings();
  env.PROVISO_DATA = join(env.PROVISO_DOCS, "data");
  await expect(run("serve", "--port", "0")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("PROVISO_DATA"),
  });
  expect(readdirSync(env.PROVISO_DOCS)).toEqual([]);
});
