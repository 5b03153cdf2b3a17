import type { Command } from "commander";

/** Adds `proviso rules`. */
export function register(program: Command): void {
  program
    .command("rules")
    .description("print the rules compiled from a folder or one file")
    .argument("[path]", "a folder of documents, or one document (default: PROVISO_DOCS, or the examples)")
    .option("--docs <dir>", "the same as the argument")
    .option("--json", "print the rules as JSON")
    .action(async (path: string | undefined, options: { docs?: string; json?: boolean }) => {
      const { readSettings } = await import("./settings.ts");
      const { startWorkers } = await import("../engine/workers.ts");
      const { libraryOf } = await import("./open.ts");
      const { onTerminal } = await import("./progress.ts");
      const { rulesText } = await import("./rules-text.ts");
      const workers = startWorkers();
      const library = await libraryOf(readSettings({ PROVISO_DOCS: path ?? options.docs }), workers, onTerminal());
      await library.loaded;
      await workers.close();
      console.log(options.json ? JSON.stringify(library.rules(), null, 2) : rulesText(library.compiled()));
      if (library.problems().length) process.exitCode = 1;
    });
}
