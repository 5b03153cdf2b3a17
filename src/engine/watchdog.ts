import { Thread, ThreadError, type ThreadOptions } from "../runtime/thread.ts";
import type { Models } from "./models.ts";

/**
 * The models' thread, replaced by another when it has work and answers nothing for `hungMs`.
 * The hung one is left to finish, since ending a worker while a model runs aborts the process.
 */
export class Watchdog {
  private thread: Thread<Models>;
  private timer?: NodeJS.Timeout;
  /** How to fail each call that is under way or waiting. */
  private readonly calls = new Set<(error: Error) => void>();
  /** Threads that were given up, and are still running. */
  hung = 0;

  constructor(
    private readonly module: URL,
    private readonly options: ThreadOptions & { hungMs: number },
  ) {
    this.thread = new Thread<Models>(module, options);
  }

  get pending(): number {
    return this.calls.size;
  }

  /** Makes a call on the present thread. */
  run<Result>(call: (thread: Thread<Models>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.calls.add(reject);
      if (this.calls.size === 1) this.wind();
      // A call refused for a full queue says nothing about the worker.
      const ended = (answered: boolean): unknown =>
        this.calls.delete(reject) && (answered || !this.pending) && this.wind();
      call(this.thread).then(
        (result) => {
          ended(true);
          resolve(result);
        },
        (error) => {
          ended(error?.cause !== "busy");
          reject(error);
        },
      );
    });
  }

  /** Waits for the calls under way, then ends the present thread. */
  close(): Promise<void> {
    return this.thread.close();
  }

  private wind(): void {
    clearTimeout(this.timer);
    if (this.pending) this.timer = setTimeout(() => this.giveUp(), this.options.hungMs).unref();
  }

  private giveUp(): void {
    const error = new ThreadError("stopped", `no answer in ${this.options.hungMs / 1000} s`);
    this.hung++;
    void this.thread.close().then(() => this.hung--);
    this.thread = new Thread<Models>(this.module, this.options);
    for (const fail of this.calls) fail(error);
    this.calls.clear();
    this.options.onDeath?.(error);
  }
}
