/** Runs Python code in Pyodide, since bytecode and imports must be the target interpreter's. */
import { loadPyodide } from "pyodide";

interface Job {
  code: string;
  /** Folders of this machine, by where they appear inside Pyodide. */
  mounts: Record<string, string>;
  env: Record<string, string>;
  stdlib?: string;
}

export default async function run({ code, mounts, env, stdlib }: Job): Promise<unknown> {
  const pyodide = await loadPyodide({ env, stdLibURL: stdlib });
  for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
  return pyodide.runPython(code);
}
