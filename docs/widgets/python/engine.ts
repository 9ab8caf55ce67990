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
}

type Queued = Job & { done(reply: Reply<never>): void };

class Engine {
  readonly python = new PythonProcess();
  readonly failed = computed(() => !["loading", "ready"].includes(this.python.state.value));
  private readonly queue = new Map<unknown, Queued>();
  private readonly underWay = new Set<unknown>();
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

  /** Sends each asker's job as soon as its last is answered, so Python never waits for a render. */
  private drain(): void {
    if (this.python.state.peek() !== "ready") return;
    for (const [asker, job] of this.queue) {
      if (!this.underWay.has(asker)) this.run(asker, job);
    }
  }

  private async run(asker: unknown, job: Queued): Promise<void> {
    this.queue.delete(asker);
    this.underWay.add(asker);
    const reply = await this.python.ask(this.request(job), job.data);
    this.underWay.delete(asker);
    if (reply !== undefined) job.done(JSON.parse(reply));
    else if (!this.queue.has(asker)) this.queue.set(asker, job);
    this.drain();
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
