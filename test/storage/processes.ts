import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** Whether this machine has a Redis server to start. */
export const HAS_REDIS = spawnSync("redis-server", ["--version"]).status === 0;

/** A loopback port that nothing is listening on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Signals a child and resolves with its exit code. */
export async function stopProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<number | null> {
  if (child.kill(signal)) await once(child, "exit");
  return child.exitCode;
}

/** A Redis server of our own, which keeps its data in `folder`. */
export async function startRedis(folder: string, port?: number) {
  port ??= await freePort();
  const options = { port, dir: folder, bind: "127.0.0.1", appendonly: "yes", appendfsync: "always", save: "" };
  const child = spawn(
    "redis-server",
    Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]),
  );
  process.on("exit", () => child.kill("SIGKILL"));
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => /ready to accept/i.test(text) && resolve(undefined));
    child.on("exit", () => reject(new Error("redis-server did not start.")));
  });
  return { port, url: `redis://127.0.0.1:${port}`, kill: () => stopProcess(child, "SIGKILL") };
}
