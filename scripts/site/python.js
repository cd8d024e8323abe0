/** The engine's Python, compiled by the very Pyodide that will run it. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide, version } from "pyodide";

/**
 * @param {string} project @param {string} work A folder that has the wheels, and keeps the results.
 * @returns {Promise<(name: string) => Buffer>}
 */
export async function packPython(project, work) {
  const script = readFileSync(join(project, "scripts/site/pack.py"), "utf8");
  const pins = readFileSync(join(work, "wheels/pins.txt"), "utf8");
  const recipe = createHash("sha256").update(`${version} ${pins} ${script}`).digest("hex");
  const stamp = join(work, "packed/recipe.txt");
  mkdirSync(join(work, "packed"), { recursive: true });

  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/source", join(project, "src"));
  pyodide.mountNodeFS("/work", work);
  pyodide.runPython(script);
  pyodide.runPython('package("/source", "/work/locales", "/work/packed/baccarat.bin")');
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== recipe) {
    pyodide.runPython('standard_library("/work/packed/python_stdlib.zip")');
    pyodide.runPython('libraries("/work/wheels", "/work/packed/libraries.bin")');
    pyodide.runPython('licences("/work/wheels", "/work/packed/licences.txt")');
    writeFileSync(stamp, recipe);
  }
  return (name) => readFileSync(join(work, "packed", name));
}
