/** Starts Pyodide on the packed runtime. This file and `worker.ts` alone know Pyodide. */
import { gunzipSync, unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";

export interface Source {
  /** A file's bytes, uncompressed as they arrive. */
  stream(role: string): Promise<ReadableStream<Uint8Array>>;
  /** A pack, still compressed. Python's import cannot wait for a promise. */
  now(role: string): Uint8Array;
  loader: Promise<{ default: PyodideConfig["createPyodideModule"] }>;
}

export const FIRST_PACKS = ["stdlib", "numpy", "gdcore"];

const LIBRARY = "/packs";

function unpack(FS: PyodideAPI["FS"], zip: Uint8Array): void {
  for (const [name, content] of Object.entries(unzipSync(zip))) {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
  }
}

/** Resolves to the bridge's `respond`. */
export async function boot(source: Source) {
  const wasm = source.stream("wasm");
  const [stdlib, ...later] = FIRST_PACKS.map(
    async (role) => new Uint8Array(await new Response(await source.stream(role)).arrayBuffer()),
  );

  // Pyodide fetches two files by fixed names. Ours are hashed and compressed, so hand them over.
  const realFetch = globalThis.fetch;
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? await wasm : "", { headers });
  const pyodide = await loadPyodide({
    indexURL: "file:///", // Never requested.
    lockFileContents: JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} }),
    createPyodideModule: (await source.loader).default,
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (FS) => unpack(FS, await stdlib),
  });
  globalThis.fetch = realFetch;

  for (const pack of later) unpack(pyodide.FS, await pack);
  const fetched = new Set<string>();
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  pyodide.pyimport("on_demand").install((pack: string) => {
    if (!fetched.has(pack)) unpack(pyodide.FS, gunzipSync(source.now(pack)));
    fetched.add(pack);
  });
  const respond: (request: string, data?: Uint8Array) => string = pyodide.runPython(`
from gdcore.bridge import Bridge
bridge = Bridge()
lambda request, data=None: bridge.respond(request, None if data is None else data.to_bytes())`);
  return { pyodide, respond };
}
