import type { Command } from "commander";

/** Adds `proviso chat`. */
export function register(program: Command): void {
  program
    .command("chat")
    .description("talk to the bot in the terminal; the conversation is not stored")
    .option("--docs <dir>", "the folder of documents (default: PROVISO_DOCS, or the examples)")
    .action(async (options: { docs?: string }) => {
      const settings = (await import("./settings.ts")).readSettings({ PROVISO_DOCS: options.docs });
      await (await import("./chat-loop.ts")).runChat(settings);
    });
}
