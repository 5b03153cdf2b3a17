import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test measures time. These only end one that hangs, and allow for loading models on a busy machine.
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 120_000 },
});
