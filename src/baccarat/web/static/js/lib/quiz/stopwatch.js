/** The time for which a question has been in sight. */

export function createStopwatch(now = () => performance.now()) {
  let [banked, timing] = [0, ""];
  /** @type {number | null} */
  let since = null;
  const read = () => banked + (since === null ? 0 : (now() - since) / 1000);
  return {
    read,
    /**
     * @param {string} question Another one starts the count again.
     * @param {number} seconds What is known to be spent, perhaps in another tab.
     * @param {boolean} running
     */
    follow(question, seconds, running) {
      banked = question === timing ? Math.max(read(), seconds) : seconds;
      [timing, since] = [question, running ? now() : null];
    },
  };
}
