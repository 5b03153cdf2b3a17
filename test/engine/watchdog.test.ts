import { expect, onTestFinished, test, vi } from "vitest";
import { startWorkers } from "../../src/engine/workers.ts";

test("a hung worker fails its calls and the health check, and another takes its place", async () => {
  const workers = startWorkers({ turnsModule: new URL("./hanging-worker.ts", import.meta.url), depth: 2 });
  onTestFinished(() => workers.close());
  await workers.warmUp();

  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const release = new Int32Array(new SharedArrayBuffer(4));
  const calls = Promise.allSettled([workers.models.generate(release as never), workers.models.embed([])]);
  await vi.advanceTimersByTimeAsync(59_000);
  await expect(workers.models.embed([])).rejects.toMatchObject({ cause: "busy" });
  await vi.advanceTimersByTimeAsync(1000);
  expect(await calls).toMatchObject([{ reason: { cause: "stopped" } }, { reason: { cause: "stopped" } }]);
  expect([workers.healthy(), workers.pending().hung]).toEqual([false, 1]);

  await vi.advanceTimersByTimeAsync(1000);
  vi.useRealTimers();
  await expect.poll(workers.healthy, { timeout: 30_000 }).toBe(true);

  Atomics.store(release, 0, 1);
  Atomics.notify(release, 0);
  await expect.poll(() => workers.pending().hung, { timeout: 30_000 }).toBe(0);
});
