/** The page's queue of requests to Python. Each asker has one place in it: its newest wins. */
import { computed } from "@preact/signals";
import type { Table } from "../state/table";
import { PythonProcess } from "./process";
import type { Reply } from "./protocol";

export interface Job {
  view: string;
  params: object;
  /** The table that the view is about, or the name of an example. */
  table?: Table | string;
  data?: Uint8Array;
  /** Among jobs that wait together, the lowest goes first. */
  rank?: number;
}

type Queued = Job & { done(reply: Reply<never>): void };

class Engine {
  readonly python = new PythonProcess();
  readonly failed = computed(() => !["loading", "ready"].includes(this.python.state.value));
  private readonly queue = new Map<unknown, Queued>();
  private running = false;
  /** The table that the bridge holds. */
  private held?: Table;

  constructor() {
    this.python.state.subscribe(() => this.drain());
  }

  /** Starts Python, or starts it again. Requests that were waiting are answered then. */
  start(): void {
    this.held = undefined;
    this.python.start(this.failed.peek() ? "replace" : "use");
  }

  /** Queues a job in place of the one that `asker` still has waiting. */
  submit<T>(asker: unknown, job: Job, done: (reply: Reply<T>) => void): void {
    this.queue.set(asker, { ...job, done });
    this.drain();
  }

  withdraw(asker: unknown): void {
    this.queue.delete(asker);
  }

  /** One request for one action, such as a download. */
  ask<T>(job: Job): Promise<Reply<T>> {
    return new Promise((resolve) => this.submit(job, job, resolve));
  }

  /** Sends all that is waiting in one go, so that Python never idles while the page draws. */
  private async drain(): Promise<void> {
    if (this.running) return;
    this.running = true;
    await undefined; // The other parts of this render are about to ask too.
    while (this.queue.size > 0 && this.python.state.peek() === "ready") {
      const jobs = [...this.queue].sort(([, a], [, b]) => (a.rank ?? 0) - (b.rank ?? 0));
      this.queue.clear();
      await Promise.all(jobs.map(([asker, job]) => this.run(asker, job)));
    }
    this.running = false;
  }

  private async run(asker: unknown, job: Queued): Promise<void> {
    const reply = await this.python.ask(this.request(job), job.data);
    if (reply !== undefined) job.done(JSON.parse(reply));
    else if (!this.queue.has(asker)) this.queue.set(asker, job);
  }

  private request({ view, params, table }: Job): string {
    if (typeof table !== "object") return JSON.stringify({ view, params, example: table });
    const edit = table === this.held ? undefined : difference(this.held, table);
    this.held = table;
    return JSON.stringify({ view, params, edit });
  }
}

/** The rows that turn one table into the other, so that an edit to a long table stays small. */
function difference(before: Table | undefined, { names, rows }: Table) {
  if (before?.names.length !== names.length) return { names, start: 0, stop: 1e9, rows };
  let [start, stop, end] = [0, before.rows.length, rows.length];
  while (start < stop && start < end && before.rows[start] === rows[start]) start++;
  while (start < stop && start < end && before.rows[stop - 1] === rows[end - 1]) {
    stop--;
    end--;
  }
  return { names, start, stop, rows: rows.slice(start, end) };
}

export const engine = new Engine();
