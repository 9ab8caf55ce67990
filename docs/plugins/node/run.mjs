// Calls the default export of FOLDER/script.mjs on FOLDER/job.json, and writes FOLDER/result.json.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const file = (name) => join(process.argv[2], name);
try {
  const script = await import(pathToFileURL(file("script.mjs")));
  const result = await script.default(JSON.parse(readFileSync(file("job.json"), "utf8")));
  writeFileSync(file("result.json"), JSON.stringify(result ?? null));
  process.exit(0);
} catch (error) {
  // Left uncaught, an error inside a minified package prints that whole package.
  console.error(error?.stack ?? error);
  process.exit(1);
}
