/** The scoreboard: five roads, the counts and the ask road. The server lays them out. */
import { h, put, svg } from "./dom.js";
import { title } from "./format.js";
import { drawMark } from "./marks.js";

/** @typedef {import("./marks.js").Cell} Cell */
/** @typedef {"bead_plate" | "big_road" | "big_eye_boy" | "small_road" | "cockroach_pig"} RoadName */
/** @typedef {Record<RoadName, Cell[]> & {results: string, ask: Record<string, (string | null)[]>}} Roads */

/** @type {RoadName[]} */
export const ROADS = ["bead_plate", "big_road", "big_eye_boy", "small_road", "cockroach_pig"];
export const DERIVED = ROADS.slice(2);

/** @type {Record<string, string>} */
const WINNERS = { red: "Banker", blue: "Player", green: "Tie" };

/** @param {string} name */
export function roadTitle(name) {
  return name.split("_").map(title).join(" ");
}

/** @returns {Roads} */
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

/** @param {HTMLElement} root */
export function createBoard(root) {
  const tally = h("div", { class: "tally" });
  const roads = ROADS.map((name) => createRoad(root, name));
  root.classList.add("board");
  root.append(tally);

  /** @param {Roads} now */
  function show(now) {
    for (const road of roads) road.show(now[road.name]);
    const count = (/** @type {string} */ winner) => now.results.split(title(winner)[0]).length - 1;
    const counts = ["banker", "player", "tie"].map((winner) =>
      h("span", { class: winner }, title(winner), " ", h("b", {}, count(winner))),
    );
    put(
      tally,
      h(
        "p",
        { class: "counts" },
        ...counts,
        h("span", { class: "all" }, "Coups ", h("b", {}, now.results.length)),
      ),
      h("p", { class: "asks" }, ...["banker", "player"].map((side) => ask(side, now.ask[side]))),
      h("small", {}, "Roads show the past. They cannot predict a coup."),
    );
  }
  show(noRoads());
  return show;
}

/** @param {string} side @param {(string | null)[]} colors */
function ask(side, colors) {
  const words = colors.map((color, n) => `${roadTitle(DERIVED[n])} ${color ?? "no mark"}`);
  const marks = colors.map((color, column) =>
    color
      ? drawMark(DERIVED[column], { column, row: 0, color })
      : svg("path", { d: `M${column * 20 + 6} 10h8`, stroke: "#777", "stroke-width": 2 }),
  );
  const picture = svg(
    "svg",
    { viewBox: "0 0 60 20", role: "img", "aria-label": words.join(", ") },
    ...marks,
  );
  return h("span", { class: "ask" }, `If ${title(side)}`, picture);
}

/** @param {HTMLElement} root @param {RoadName} name */
function createRoad(root, name) {
  const pane = h("div", { class: "road-window", role: "img", tabindex: 0 });
  root.append(
    h(
      "div",
      { class: `road ${name}` },
      h("span", { class: "road-title", "aria-hidden": "true" }, roadTitle(name)),
      pane,
    ),
  );
  /** @type {Cell[]} */
  let cells = [];

  function draw() {
    const size = pane.clientHeight / 6;
    if (!size) return;
    const used = Math.max(0, ...cells.map((cell) => cell.column + 1));
    const width = Math.max(used * 20, (pane.clientWidth / size) * 20);
    let grid = "";
    for (let x = 20; x < width; x += 20) grid += `M${x} 0v120`;
    for (let y = 20; y < 120; y += 20) grid += `M0 ${y}h${width}`;
    const lines = svg("path", {
      d: grid,
      stroke: "#e2ded2",
      "vector-effect": "non-scaling-stroke",
    });
    const sheet = { viewBox: `0 0 ${width} 120`, width: (width / 20) * size, height: 6 * size };
    put(pane, svg("svg", sheet, lines, ...cells.map((cell) => drawMark(name, cell))));
    // An old dragon tail may reach further right than the newest mark, which matters more.
    pane.scrollLeft = ((cells.at(-1)?.column ?? 0) + 3) * size - pane.clientWidth;
  }

  new ResizeObserver(draw).observe(pane);
  pane.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons) pane.scrollLeft -= event.movementX;
  });
  pane.addEventListener("wheel", (event) => {
    if (event.deltaX || event.ctrlKey || pane.scrollWidth <= pane.clientWidth + 1) return;
    event.preventDefault();
    pane.scrollLeft += event.deltaY;
  });
  return {
    name,
    /** @param {Cell[]} now */
    show(now) {
      cells = now;
      const latest = cells
        .slice(-12)
        .map((cell) => (DERIVED.includes(name) ? cell.color : WINNERS[cell.color]));
      pane.setAttribute(
        "aria-label",
        `${roadTitle(name)}: ${latest.length ? `ends ${latest.join(", ")}` : "empty"}`,
      );
      draw();
    },
  };
}
