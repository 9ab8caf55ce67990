/** The Python that runs the reader's code: not the page's own, so that it can be ended at will. */
import { signal } from "@preact/signals";
import { PythonProcess } from "../python/process";
import type { Reply } from "../python/protocol";

/** Python stops a slow attempt itself, and can name the line. This is the wait for it to do so. */
const GRACE = 2;

const refusal = (code: string, values = {}): Reply<never> => ({ error: { code, values } });

class Runner {
  readonly python = new PythonProcess();
  /** Whether the whole library is in place, so that the time limit is the reader's alone. */
  readonly prepared = signal(false);
  /** Resolves once the latest start has succeeded or failed. */
  private ready?: Promise<void>;
  private turn: Promise<unknown> = Promise.resolve();

  /** Starts Python, unless it is running. */
  start(): void {
    const state = this.python.state.peek();
    if (!this.ready || (state !== "loading" && state !== "ready")) this.restart();
  }

  /** Sends a request that runs the reader's code, after any that are under way. */
  run<T>(request: object, seconds: number): Promise<Reply<T>> {
    this.start();
    const reply = this.turn.then(() => this.limited<T>(request, seconds));
    this.turn = reply;
    return reply;
  }

  private restart(): void {
    this.prepared.value = false;
    this.python.start();
    this.ready = this.prepare();
  }

  private async prepare(): Promise<void> {
    let unsubscribe = () => {};
    await new Promise<void>((resolve) => {
      unsubscribe = this.python.state.subscribe((state) => state !== "loading" && resolve());
    });
    unsubscribe();
    while (this.python.state.peek() === "ready" && !this.prepared.peek()) {
      const reply = await this.python.ask(JSON.stringify({ view: "exercises.prepare" }));
      if (reply === undefined) return;
      const { answer: left, error } = JSON.parse(reply);
      if (error) this.python.stop("download");
      this.prepared.value = left === 0;
    }
  }

  private async limited<T>(request: object, seconds: number): Promise<Reply<T>> {
    await this.ready;
    if (this.python.state.peek() !== "ready") return refusal("code.no_python");
    const timer = setTimeout(() => this.python.stop("stalled"), 1000 * (seconds + GRACE));
    const reply = await this.python.ask(JSON.stringify(request));
    clearTimeout(timer);
    try {
      return JSON.parse(reply ?? "");
    } catch {
      const slow = this.python.state.peek() === "stalled";
      this.restart();
      return slow ? refusal("exercise.too_slow", { seconds }) : refusal("code.crashed");
    }
  }
}

export const runner = new Runner();
