/** The site's files, kept by their hashes. So two versions never mix, and share what is the same. */
import { hashOf } from "../js/hashing.js";

/** @import {SiteFile} from "#build" */

/** @param {URL | string} root Several copies of the site may share a host. */
export function openStore(root) {
  return caches.open(`baccarat files ${root}`);
}

/**
 * An asset's name has its hash already, and Chromium keeps compiled code only under the plain name.
 * @param {URL | string} root @param {SiteFile} file
 */
export function keyOf(root, file) {
  return new URL(file.path.startsWith("assets/") ? file.path : withHash(file), root).href;
}

/** @param {SiteFile} file */
function withHash(file) {
  return `${file.path}?${file.hash}`;
}

/**
 * From the store, or else downloaded, checked and stored.
 * @param {URL | string} root @param {SiteFile} file @param {Cache | undefined} store
 * @param {(bytes: number) => void} [progress] Told how much of it has come.
 * @returns {Promise<{response: Response, stored: boolean}>}
 */
export async function obtain(root, file, store, progress) {
  const kept = await store?.match(keyOf(root, file));
  if (kept) return { response: kept, stored: true };
  const bytes = await download(new URL(withHash(file), root).href, progress);
  if (store && !(await isWhole(file, bytes))) throw new Error(`${file.path} is not as built`);
  // A response of our own, since a host may redirect, or not know WebAssembly's type.
  const response = new Response(bytes, { headers: { "Content-Type": file.type } });
  const stored = await store?.put(keyOf(root, file), response.clone()).then(
    () => true,
    () => false,
  );
  return { response, stored: Boolean(stored) };
}

/** @param {string} address @param {(bytes: number) => void} [progress] */
async function download(address, progress) {
  const response = await fetch(address, { cache: "no-store" });
  if (!response.ok || !response.body) throw new Error(`${address} gave ${response.status}`);
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      loaded += chunk.length;
      progress?.(loaded);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** Some hosts add to a page, so a page need only name its hash. @param {SiteFile} file @param {ArrayBuffer} bytes */
async function isWhole(file, bytes) {
  if (file.path.endsWith(".html")) {
    const text = new TextDecoder().decode(bytes);
    return text.includes(file.hash) && text.includes("</html>");
  }
  return (await hashOf(bytes)) === file.hash;
}
