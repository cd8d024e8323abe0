/** What `make site` tells the scripts. Paths are from the site's own folder. */
declare module "#build" {
  export type SiteFile = { path: string; hash: string; bytes: number; type: string };
  /** The worker's script. Its name changes whenever its answers might. */
  export const WORKER: string;
  /** The answer to /api/rules, which every page needs before it can show anything. */
  export const RULE_SETS: string;
  /** What the worker downloads. */
  export const ENGINE: SiteFile[];
  /** Every file, for the service worker. */
  export const FILES: SiteFile[];
}

type Asked = { asked: string; body: ArrayBuffer };
type Answered = { status: number; text: string; changes: string };
type FromWorker =
  | { type: "alive"; lock: string }
  | { type: "downloading"; loaded: number; total: number }
  | { type: "no download" | "started" | "crash" }
  | ({ type: "answer" } & Answered);

declare module "pyodide/pyodide.asm.mjs";
