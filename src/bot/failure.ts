/** Where failures are reported. A pino logger is one. */
export type FailureLog = { error(details: object, message: string): void };

/** Logs an error's kind and place. Its message and other fields are left out, as they may quote what was said. */
export function logFailure(log: FailureLog, what: string, error: unknown): void {
  const { name, code, statusCode, stack, message }: Error & { code?: unknown; statusCode?: unknown } = Object(error);
  const frames = stack?.replace(message, "").match(/(?<=^ +at ).+/gm);
  log.error({ failure: { name, code, statusCode, frames } }, what);
}
