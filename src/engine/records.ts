import type { ManagedStore } from "../storage/managed.ts";
import type { Outcome } from "./turn.ts";

const PREFIX = "outcomes:";

/** Keeps outcomes for the operator's report, in the store, where they expire and are forgotten like conversations. */
export class Records {
  private readonly writing = new Map<string, Promise<void>>();

  constructor(
    private readonly store: ManagedStore,
    private readonly onLost: (error: unknown) => void = () => {},
  ) {}

  /** Stores an outcome after the conversation's earlier ones. A `forgotten` one erases them instead. */
  add(outcome: Outcome): void {
    const { conversation, kind } = outcome;
    const write = () => (kind === "forgotten" ? this.erase(conversation) : this.append(outcome).catch(this.onLost));
    const written = this.settled(conversation).then(write, write);
    const release = (): unknown => this.writing.get(conversation) === written && this.writing.delete(conversation);
    this.writing.set(conversation, written);
    written.then(release, release);
  }

  /** Resolves when a conversation's outcomes are written. Rejects if they could not be erased. */
  async settled(conversation: string): Promise<void> {
    await this.writing.get(conversation);
  }

  /** Every outcome that is still kept, oldest first. */
  async all(): Promise<Outcome[]> {
    const logs: Outcome[][] = [];
    for (const key of await this.store.keys(PREFIX)) logs.push(await this.store.load(key));
    return logs.flat().sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  }

  // A log for each day, or a person who keeps coming back would keep their oldest records alive.
  private async append(outcome: Outcome): Promise<void> {
    const key = `${PREFIX}${outcome.conversation}:${new Date(outcome.at).toISOString().slice(0, 10)}`;
    while (!(await this.store.append(key, (await this.store.load(key)).length, [outcome])));
  }

  private async erase(conversation: string): Promise<void> {
    for (const key of await this.store.keys(`${PREFIX}${conversation}:`)) await this.store.erase(key);
  }
}
