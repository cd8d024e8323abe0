/** Whether two JSON values are equal, in whatever order their keys are. @param {any} one @param {any} other @returns {boolean} */
export function same(one, other) {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}
