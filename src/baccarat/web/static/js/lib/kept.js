/** What this browser remembers. It must work over plain HTTP, and where storage is blocked. */

/** @type {Map<string, string>} */
const thisVisit = new Map();
/** @type {(name: string) => void} */
let watcher = () => {};

/** @param {typeof watcher} changed Told of each name that is kept or forgotten. */
export function watchKeeping(changed) {
  watcher = changed;
}

/** Whether anything will last only this visit. */
export function unsaved() {
  return thisVisit.size > 0;
}

export function isBlocked() {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

/**
 * @template T
 * @param {string} name @param {T} otherwise @returns {T}
 */
export function recall(name, otherwise) {
  try {
    return (
      JSON.parse(thisVisit.get(name) ?? localStorage.getItem(`baccarat.${name}`) ?? "") ?? otherwise
    );
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} False if it will last only this visit. */
export function keep(name, value) {
  store(name, JSON.stringify(value));
  watcher(name);
  return !thisVisit.has(name);
}

/** @param {string} name @param {string} text */
function store(name, text) {
  try {
    localStorage.setItem(`baccarat.${name}`, text);
    thisVisit.delete(name);
  } catch {
    thisVisit.set(name, text);
  }
}

/** @param {string} name */
export function forget(name) {
  thisVisit.delete(name);
  if (stored().includes(name)) localStorage.removeItem(`baccarat.${name}`);
  for (const [waiting, text] of [...thisVisit]) store(waiting, text); // there may be room now
  watcher(name);
}

/** @param {string} prefix */
export function namesKept(prefix) {
  return [...new Set([...stored(), ...thisVisit.keys()])].filter((name) => name.startsWith(prefix));
}

function stored() {
  try {
    return Object.keys(localStorage).flatMap((key) => key.match(/^baccarat\.(.*)/)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** 128 random bits. `crypto.randomUUID` would need a secure context. */
export function randomToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret by which the server knows this browser. */
export function browserKey() {
  const key = recall("key", randomToken());
  keep("key", key);
  return key;
}
