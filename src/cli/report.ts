import { type Command, Option } from "commander";
import type { Report } from "./report-tables.ts";

const TABLES: (keyof Report)[] = ["rules", "stops", "feedback", "unanswered"];

/** Adds `proviso report`. */
export function register(program: Command): void {
  program
    .command("report")
    .description("sum up outcomes by rule, where people give up, feedback, and unanswered questions")
    .addOption(new Option("--csv <table>", "print one table as CSV").choices(TABLES).conflicts("json"))
    .option("--json", "print every table as JSON")
    .action(async (options: { csv?: keyof Report; json?: boolean }) => {
      const { readSettings } = await import("./settings.ts");
      const { storeOf } = await import("./store.ts");
      const { Records } = await import("../engine/records.ts");
      const { reportOf } = await import("./report-tables.ts");
      const { reportText, tableCsv } = await import("./report-text.ts");
      const store = await storeOf(readSettings());
      const report = reportOf(await new Records(store).all().finally(() => store.close()), new Date());
      if (options.csv) process.stdout.write(tableCsv(report[options.csv]));
      else console.log(options.json ? JSON.stringify(report, null, 2) : reportText(report));
    });
}
