import { statSync } from "node:fs";
import type { Command } from "commander";

/** Adds `proviso review`. */
export function register(program: Command): void {
  program
    .command("review")
    .description("open a page on this machine to try, correct and approve the rules")
    .option("--docs <dir>", "the folder of documents (default: PROVISO_DOCS, or the examples)")
    .option("--port <number>", "the port to listen on (default: any that is free)")
    .action(async ({ docs, port = "0" }: { docs?: string; port?: string }) => {
      const settings = (await import("./settings.ts")).readSettings({ PROVISO_DOCS: docs, PORT: port });
      const folder = settings.PROVISO_DOCS;
      if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Error("Give --docs a folder, not a file.");
      const { startWorkers } = await import("../engine/workers.ts");
      const { libraryOf } = await import("./open.ts");
      const { onTerminal } = await import("./progress.ts");
      const { startReview } = await import("../server/review/server.ts");
      const workers = startWorkers();
      try {
        const library = await libraryOf(settings, workers, onTerminal());
        await library.loaded;
        const { url } = await startReview({ folder, compile: (path) => library.uncorrected(path) }, settings.PORT);
        console.log(`Open this link to review the rules in ${folder}. Press Ctrl+C when you have finished.\n\n${url}`);
      } catch (error) {
        await workers.close();
        throw error;
      }
    });
}
