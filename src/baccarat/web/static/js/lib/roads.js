/** The roads as data. The server lays them out. */

/** @import {NewestMarksJson, RoadsJson} from "#server" */
/** @typedef {Exclude<keyof RoadsJson, "results" | "ask">} RoadName */

/** @type {RoadName[]} */
export const ROADS = ["bead_plate", "big_road", "big_eye_boy", "small_road", "cockroach_pig"];
export const DERIVED = ROADS.slice(2);

/** @returns {RoadsJson} */
export function noRoads() {
  const none = [null, null, null];
  return {
    results: "",
    bead_plate: [],
    big_road: [],
    big_eye_boy: [],
    small_road: [],
    cockroach_pig: [],
    ask: { banker: none, player: none },
  };
}

/** @param {RoadsJson} roads @param {NewestMarksJson} marks @returns {RoadsJson} */
export function withMarks(roads, marks) {
  const longer = ROADS.map((name) => {
    const before = roads[name].slice(0, marks.lengths[name] - marks[name].length);
    return [name, [...before, ...marks[name]]];
  });
  return { ...Object.fromEntries(longer), results: roads.results + marks.results, ask: marks.ask };
}
