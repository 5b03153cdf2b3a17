import type { Following } from "./open.ts";

const LINE_EVERY_MS = 2000;

/** Shows long work on standard error: one line redrawn on a terminal, or else a line every few seconds. */
export function progressLine(verb: string): (done: number, total: number, next?: string) => void {
  let shown = Date.now();
  return (done, total, next = "") => {
    const line = done < total ? `${verb} ${done + 1} of ${total} ${next}` : "";
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
    else if (line && Date.now() - shown > LINE_EVERY_MS) {
      shown = Date.now();
      console.error(line);
    }
  };
}

/** A library's progress and problems, on standard error. */
export function onTerminal(): Following {
  const show = progressLine("Reading");
  return {
    onProgress: ({ done, total, path }) => show(done, total, path),
    onProblem({ message }) {
      show(0, 0);
      console.error(message);
    },
  };
}
