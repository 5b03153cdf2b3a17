import type { Logger } from "pino";
import type { Engine } from "../engine/engine.ts";
import type { Store } from "../storage/store.ts";
import type { ServerSettings } from "./settings.ts";

/** What the server is made from. */
export type ServerOptions = {
  engine: Engine;
  store: Store;
  settings: ServerSettings;
  documentsFolder: string;
  log: Logger;
  /** Whether the store and the models work. /readyz also waits for the first compile. */
  healthy: () => Promise<boolean>;
  metrics?: { observe(route: string, status: number, seconds: number): void; text(): string | Promise<string> };
};

/** A listening server. `close` resolves once the turns under way have been answered. */
export type RunningServer = { url: string; close(): Promise<void> };

/** Serves the Bot Framework endpoint, the web chat, the source and result pages, and the health checks. */
export async function startServer(_options: ServerOptions): Promise<RunningServer> {
  throw new Error("The server's routes are not built yet.");
}
