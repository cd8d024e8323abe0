/** Starting Python, from the site's own files. */
import { parseTarGzip } from "nanotar";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";

/** @typedef {Map<string, Response>} Files By their names, without hashes. */
/** @typedef {Awaited<ReturnType<typeof loadPyodide>>} Pyodide */

const PACKAGES = "/packages";

/** @param {Files} files */
export async function startPython(files) {
  // Pyodide can only fetch its two files. After this, nothing here can reach any host.
  globalThis.fetch = async (address) =>
    files.get(String(address).replace(/.*\//, "")) ?? Response.error();
  const archives = ["libraries.bin", "baccarat.bin"].map(async (name) =>
    parseTarGzip(await /** @type {Response} */ (files.get(name)).arrayBuffer()),
  );
  const pyodide = await loadPyodide({
    indexURL: "/",
    createPyodideModule,
    lockFileContents: /** @type {never} */ ({ info: lock.info, packages: {} }),
    env: { PYTHONPATH: PACKAGES, PYTHONOPTIMIZE: "2", PYDANTIC_DISABLE_PLUGINS: "1" },
    fsInit: async (FS) => unpack(FS, (await Promise.all(archives)).flat()),
  });
  pyodide.pyimport("gc").set_threshold(50_000); // loading makes many objects, and little garbage
  const routes = pyodide.pyimport("baccarat.offline.routes");
  const warming = pyodide.pyimport("baccarat.offline.warming").steps();
  return {
    /** @param {Asked} request @returns {Answered} */
    answer({ asked, body }) {
      const answer = routes.answer(asked, pyodide.toPy(new Uint8Array(body)));
      const [status, text, changes] = answer;
      answer.destroy();
      return { status, text, changes };
    },
    /** Do a little of what later requests will need. @returns {boolean} Whether there is more. */
    warmUp: () => !warming.next().done,
  };
}

/** @param {Pyodide["FS"]} FS @param {{name: string, data?: Uint8Array}[]} members */
function unpack(FS, members) {
  for (const { name: path, data = new Uint8Array() } of members) {
    FS.mkdirTree(`${PACKAGES}/${path}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${PACKAGES}/${path}`, data, /** @type {never} */ ({ canOwn: true }));
  }
}
