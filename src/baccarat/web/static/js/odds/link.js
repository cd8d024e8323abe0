/** A design as the fragment of a link. It is compressed, and so has a checksum too. */
import { say } from "../lib/sentences.js";
import { FROM_FILE, isDesign } from "./design.js";

/** @import {Design} from "./design.js" */

export const PREFIX = "#design=";
const LONGEST = 8000;
const MOST_BYTES = 64 * 1024;

const DAMAGED = say(
  "link-damaged",
  "That link is damaged, or was cut short. Ask for it again. Your own design is unchanged.",
);
const TOO_LONG = say(
  "link-too-long",
  "This design is too large for a link. Download its rule file and send that instead.",
);

/** @param {Blob} content @param {CompressionStream | DecompressionStream} stream */
function through(content, stream) {
  return new Response(content.stream().pipeThrough(stream)).blob();
}

/** @param {Design} design */
export async function fragmentOf(design) {
  const shared = { ...design, file: design.rules === FROM_FILE ? design.file : null };
  const whole = new Blob([JSON.stringify(shared)]);
  const packed = await through(whole, new CompressionStream("deflate"));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length > LONGEST || whole.size > MOST_BYTES) throw new Error(TOO_LONG);
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment @returns {Promise<Design>} */
export async function designIn(fragment) {
  const found = await unpack(fragment.slice(PREFIX.length)).catch(() => null);
  if (!isDesign(found)) throw new Error(DAMAGED);
  return found;
}

/** @param {string} text */
async function unpack(text) {
  if (text.length > LONGEST) return null;
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (each) => each.charCodeAt(0))]);
  const whole = await through(packed, new DecompressionStream("deflate"));
  return whole.size > MOST_BYTES ? null : JSON.parse(await whole.text());
}
