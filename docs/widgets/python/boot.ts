/** Starts Pyodide on the packed runtime. This file and `worker.ts` alone know Pyodide. */
import { gunzipSync, unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";

export interface Source {
  /** A file's bytes, uncompressed as they arrive. */
  stream(role: string): Promise<ReadableStream<Uint8Array>>;
  /** A pack, still compressed. Python's import cannot wait for a promise. */
  now(role: string): Uint8Array;
  loader: Promise<{ default: NonNullable<PyodideConfig["createPyodideModule"]> }>;
}

export interface Memory {
  /** A snapshot to start from, if there is one. */
  earlier?: Promise<Uint8Array | undefined>;
  /** Takes a snapshot, where there was none. */
  keep?(snapshot: Uint8Array): void;
}

// Calls of Emscripten's that Pyodide's types leave out.
interface Growing {
  growMemory(size: number): void;
}
interface Preloading {
  preloadFile(
    folder: string,
    name: string,
    content: Uint8Array,
    ...flags: boolean[]
  ): Promise<void>;
}

export const FIRST_PACKS = ["stdlib", "numpy", "gdcore"];

const LIBRARY = "/packs";

/** Writes a pack's files, and returns their paths. */
function unpack(FS: PyodideAPI["FS"], zip: Uint8Array): string[] {
  return Object.entries(unzipSync(zip)).map(([name, content]) => {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
    return path;
  });
}

/** Resolves to Pyodide and the bridge's `respond`. */
export async function boot(source: Source, memory: Memory = {}) {
  const wasm = source.stream("wasm");
  const packs = Promise.all(
    FIRST_PACKS.map(
      async (role) => new Uint8Array(await new Response(await source.stream(role)).arrayBuffer()),
    ),
  );

  // Pyodide fetches two files by fixed names. Ours are hashed and compressed, so hand them over.
  const realFetch = globalThis.fetch;
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? await wasm : "", { headers });

  const snapshot = await memory.earlier;
  const pyodide = await loadPyodide({
    indexURL: "file:///", // Never requested.
    lockFileContents: JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} }),
    env: { PYTHONPATH: LIBRARY },
    async createPyodideModule(settings) {
      const module = await (await source.loader).default(settings);
      // Pyodide restores a snapshot without first making room for it.
      if (snapshot) (module as unknown as Growing).growMemory(snapshot.length);
      return module;
    },
    async fsInit(FS) {
      const files = (await packs).flatMap((pack) => unpack(FS, pack));
      // Linked before Python starts, NumPy's C code is at the same addresses in every run,
      // which a snapshot of memory depends on.
      for (const file of files.filter((path) => path.endsWith(".so"))) {
        const [read, write, written] = [true, false, true];
        await (FS as unknown as Preloading).preloadFile(
          "/",
          file,
          FS.readFile(file),
          read,
          write,
          written,
        );
      }
    },
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot && !!memory.keep,
  });
  globalThis.fetch = realFetch;

  if (!snapshot) {
    pyodide.runPython("import on_demand, gdcore.bridge; bridge = gdcore.bridge.Bridge()");
    memory.keep?.(
      (pyodide as unknown as { makeMemorySnapshot(): Uint8Array }).makeMemorySnapshot(),
    );
  }
  const fetched = new Set<string>();
  pyodide.pyimport("on_demand").install((pack: string) => {
    if (!fetched.has(pack)) unpack(pyodide.FS, gunzipSync(source.now(pack)));
    fetched.add(pack);
  });
  const respond: (request: string, data?: Uint8Array) => string = pyodide.runPython(
    "lambda request, data=None: bridge.respond(request, None if data is None else data.to_bytes())",
  );
  return { pyodide, respond };
}
