import type { Command } from "commander";

/** Adds `proviso serve`. */
export function register(program: Command): void {
  program
    .command("serve")
    .description("serve the bot and its web chat")
    .option("--docs <dir>", "the folder of documents (default: PROVISO_DOCS, or the examples)")
    .option("--port <number>", "the port to listen on (default: PORT, or 3978)")
    .action(async (options: { docs?: string; port?: string }) => {
      const settings = (await import("./settings.ts")).readSettings({ PROVISO_DOCS: options.docs, PORT: options.port });
      await (await import("./service.ts")).runService(settings);
    });
}
