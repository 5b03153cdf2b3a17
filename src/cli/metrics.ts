import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { FolderLibrary } from "../engine/library.ts";
import type { Outcome } from "../engine/turn.ts";
import type { Workers } from "../engine/workers.ts";
import type { HttpMetrics } from "../server/monitoring.ts";

/** The service's Prometheus metrics. No label holds a person's or a document's words. */
export type Metrics = HttpMetrics & { outcome(outcome: Outcome): void; failedTurn(): void };

/** Node's own metrics, with those of the requests, the library and the workers. */
export function createMetrics(library: FolderLibrary, workers: Workers): Metrics {
  const register = new Registry();
  const named = (name: string, help: string) => ({ name: `proviso_${name}`, help, registers: [register] });
  const gauge = (name: string, help: string, value: () => number): Gauge =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(value());
      },
    });
  collectDefaultMetrics({ register });
  gauge("documents", "Documents being served.", () => library.compiled().length);
  gauge("rules", "Rules being served.", () => library.rules().length);
  gauge("problems", "Files that the operator should mend.", () => library.problems().length);
  gauge("model_calls_pending", "Model calls for turns, under way or waiting.", () => workers.pending().turns);
  gauge("compiling", "1 while a document is being compiled.", () => workers.pending().compiling);
  const requests = new Histogram({ ...named("request_seconds", "Time to answer."), labelNames: ["route", "status"] });
  const outcomes = new Counter({
    ...named("outcomes_total", "What came of messages."),
    labelNames: ["kind", "verdict"],
  });
  const failures = new Counter(named("failed_turns_total", "Messages that were answered with an apology."));
  return {
    observe: (route, status, seconds) => requests.observe({ route, status }, seconds),
    text: () => register.metrics(),
    outcome: (outcome) => outcomes.inc({ kind: outcome.kind, verdict: "verdict" in outcome ? outcome.verdict : "" }),
    failedTurn: () => failures.inc(),
  };
}
