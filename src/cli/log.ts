import { destination, type Logger, pino } from "pino";
import type { Following } from "./open.ts";
import type { Settings } from "./settings.ts";

/** JSON lines on standard output, or plain sentences when that is a terminal. */
export async function createLog(level: Settings["PROVISO_LOG_LEVEL"]): Promise<Logger> {
  if (!process.stdout.isTTY) {
    // A log on a full disk drops lines. It must not end the service.
    const lines = destination({ sync: true, maxLength: 2 ** 20 }).on("error", () => {});
    return pino({ level }, lines);
  }
  const { build } = await import("pino-pretty");
  return pino({ level, base: undefined }, build({ singleLine: true, sync: true, translateTime: "SYS:HH:MM:ss" }));
}

/** A library's progress and problems, in the log. */
export function inLog(log: Logger): Following {
  return {
    onProgress: ({ done, total, path }) => path && log.info(`Reading ${done + 1} of ${total}: ${path}`),
    onProblem: ({ message }) => log.warn(message),
  };
}
