/** One Python in one worker, as the page sees it: starting, ready or failed. */
import { signal } from "@preact/signals";
import type { Failure, Files, FromWorker, SnapshotUse, ToWorker } from "./protocol";

export type State = "loading" | "ready" | Failure;

/** How long the worker may be silent, while it loads or answers, before it is given up. */
const PATIENCE = 30_000;

/** The smallest module with a reference type and an exception tag, both of which Pyodide needs. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

const supported = () =>
  typeof WebAssembly === "object" &&
  typeof DecompressionStream === "function" &&
  WebAssembly.validate(new Uint8Array(PROBE));

export class PythonProcess {
  readonly state = signal<State>("loading");
  /** The downloaded share of the runtime, in whole percent. */
  readonly progress = signal(0);
  private worker?: Worker;
  private timer?: ReturnType<typeof setTimeout>;
  /** Who waits for each request under way, oldest first. */
  private readonly waiting: ((reply: string | undefined) => void)[] = [];

  /** Starts a new Python, ending any earlier one. */
  start(snapshot: SnapshotUse = "none"): void {
    this.stop(supported() ? "loading" : "unsupported");
    if (this.state.peek() !== "loading") return;
    this.progress.value = 0;
    const runtime: { base: string; worker: string; files: Files } = JSON.parse(
      document.getElementById("gd-runtime")?.textContent ?? "",
    );
    const base = new URL(runtime.base, location.href).href;
    // A worker obeys the page's content security policy only if it starts from a blob.
    const source = `import ${JSON.stringify(base + runtime.worker)}`;
    const blob = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.worker = new Worker(blob, { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      const crashed = data.kind === "failed" && data.why === "crashed";
      // A damaged snapshot is no reason to trouble the reader.
      if (crashed && snapshot === "use" && this.state.peek() === "loading") this.start("replace");
      else this.receive(data);
    };
    this.worker.onerror = () => this.stop(this.state.peek() === "ready" ? "crashed" : "download");
    this.send({ kind: "start", base, files: runtime.files, snapshot });
  }

  /** Ends this Python. Requests under way resolve to undefined. */
  stop(state: State): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.state.value = state;
    clearTimeout(this.timer);
    for (const resolve of this.waiting.splice(0)) resolve(undefined);
  }

  /** Sends one request to the bridge. The state must be "ready". Replies come in order. */
  ask(request: string, data?: Uint8Array): Promise<string | undefined> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.send({ kind: "ask", request, data });
    });
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
    this.watch();
  }

  private watch(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.stop("stalled"), PATIENCE);
  }

  private settle(reply: string): void {
    this.waiting.shift()?.(reply);
    if (this.waiting.length > 0) this.watch();
    else clearTimeout(this.timer);
  }

  private receive(message: FromWorker): void {
    if (message.kind === "reply") this.settle(message.reply);
    else if (message.kind === "failed") this.stop(message.why);
    else if (message.kind === "progress") {
      this.progress.value = Math.floor(100 * message.share);
      this.watch();
    } else {
      clearTimeout(this.timer);
      this.state.value = "ready";
    }
  }
}
