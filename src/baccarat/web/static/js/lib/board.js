/** The scoreboard: five roads, the counts and the ask road. The server lays them out. */
import { h, put, svg } from "./dom.js";
import { drawMark } from "./marks.js";
import { DERIVED, noRoads, ROADS } from "./roads.js";
import { paragraph, say, series } from "./sentences.js";
import { applySquares, keptSettings } from "./settings.js";
import { ROAD_TITLES, WINNER_OF, WINNERS } from "./terms.js";

/** @import {AskJson, MarkedCardJson, RoadsJson, SourceJson} from "#server" */
/** @import {Cell} from "./marks.js" */
/** @import {RoadName} from "./roads.js" */
/** @import {Winner} from "./terms.js" */
/** @typedef {MarkedCardJson["sources"]} Sources */

export const NO_PREDICTION = say(
  "roads-cannot-predict",
  "Roads show the past. They cannot predict a coup.",
);

/** In the order of the counts. @type {Winner[]} */
export const COUNTED = ["banker", "player", "tie"];

const SMALLEST_CELL_PX = 14;

const COLORS = {
  red: say("mark-red", "red"),
  blue: say("mark-blue", "blue"),
  green: say("mark-green", "green"),
};

/** @param {RoadsJson} roads @param {Winner} winner */
function winsOf(roads, winner) {
  return roads.bead_plate.filter((bead) => WINNER_OF[bead.color] === winner).length;
}

/** @param {RoadName} name @param {SourceJson} source */
function explainMark(name, { why }) {
  return say("mark-explained", "{road}: {why}", { road: ROAD_TITLES[name], why });
}

/**
 * @param {HTMLElement} root
 * @param {(why: string | null) => void} [explain] Told why the mark pointed at has its colour.
 */
export function createBoard(root, explain) {
  /** @type {Sources} */
  let sources = {};
  /** @param {RoadName} name @param {number} mark */
  function point(name, mark) {
    const source = sources[name]?.[mark];
    for (const road of roads) road.light(source && road.name === name ? [mark] : []);
    if (source) bigRoad.light([source.made_by], source.compared);
    explain?.(source ? explainMark(name, source) : null);
  }
  const tally = h("div", { class: "tally" });
  const roads = ROADS.map((name) => createRoad(root, name, (mark) => point(name, mark)));
  const bigRoad = roads[ROADS.indexOf("big_road")];
  root.classList.add("board");
  applySquares(keptSettings());
  root.append(tally);

  /** @param {RoadsJson} now @param {Sources} why */
  function show(now, why = {}) {
    sources = why;
    explain?.(null);
    for (const road of roads) road.show(now[road.name]);
    const count = (
      /** @type {string} */ kind,
      /** @type {string} */ name,
      /** @type {number} */ coups,
    ) =>
      h(
        "span",
        { class: kind },
        // Translators: a count of wins, as in "Banker 12".
        say("tally", "{name} {coups}", { name, coups: h("b", {}, coups) }),
      );
    const counts = COUNTED.map((winner) => count(winner, WINNERS[winner], winsOf(now, winner)));
    put(
      tally,
      h(
        "p",
        { class: "counts" },
        ...counts,
        count("all", say("coups", "Coups"), now.results.length),
      ),
      h("p", { class: "asks" }, ask("banker", now.ask.banker), ask("player", now.ask.player)),
      h("small", {}, paragraph(bonusKey(now), NO_PREDICTION)),
    );
  }
  show(noRoads());
  return show;
}

/** @param {RoadsJson} roads */
function bonusKey(roads) {
  const labels = new Set(roads.bead_plate.map((bead) => bead.bonus?.label));
  const bets = series([...labels].sort());
  return bets && say("bonus-key", "A gold centre marks a win for {bets}.", { bets });
}

/** @param {keyof AskJson} side @param {AskJson[keyof AskJson]} colors */
function ask(side, colors) {
  const words = colors.map((color, n) => {
    const road = ROAD_TITLES[DERIVED[n]];
    return color
      ? say("ask-mark", "{road}: {color}", { road, color: COLORS[color] })
      : say("ask-no-mark", "{road}: no mark", { road });
  });
  const marks = colors.map((color, column) =>
    color
      ? drawMark(DERIVED[column], { column, row: 0, color })
      : svg("path", { d: `M${column * 20 + 6} 10h8`, stroke: "#777", "stroke-width": 2 }),
  );
  const picture = svg(
    "svg",
    { viewBox: "0 0 60 20", role: "img", "aria-label": series(words) },
    ...marks,
  );
  const named = { side: WINNERS[side] };
  const title = say("if-side-explained", "The marks that come next if {side} wins", named);
  // Translators: the ask road: "if Banker wins next". Very little room.
  return h("span", { class: "ask", title }, say("if-side", "If {side}", named), picture);
}

/** @param {RoadName} name @param {Cell[]} cells @param {number} fewest Columns. */
export function drawRoad(name, cells, fewest) {
  const width = 20 * Math.max(fewest, ...cells.map((cell) => cell.column + 1));
  let grid = "";
  for (let x = 20; x < width; x += 20) grid += `M${x} 0v120`;
  for (let y = 20; y < 120; y += 20) grid += `M0 ${y}h${width}`;
  const lines = svg("path", { d: grid, stroke: "#e2ded2", "vector-effect": "non-scaling-stroke" });
  return svg(
    "svg",
    { viewBox: `0 0 ${width} 120` },
    lines,
    ...cells.map((cell) => drawMark(name, cell)),
  );
}

/** @param {HTMLElement} root @param {RoadName} name @param {(mark: number) => void} point */
function createRoad(root, name, point) {
  const pane = h("div", { class: "road-window", role: "img", tabindex: 0 });
  const lights = svg("g");
  root.append(
    h(
      "div",
      { class: `road ${name}` },
      h("span", { class: "road-title", "aria-hidden": "true" }, ROAD_TITLES[name]),
      pane,
    ),
  );
  /** @type {Cell[]} */
  let cells = [];
  let pointed = -1;
  /** A cell's side. With `--whole: 1` in its style, a road shrinks rather than scroll, up to a point. */
  function size() {
    const fitting = pane.clientWidth / ((cells.at(-1)?.column ?? 0) + 2);
    const whole = getComputedStyle(pane).getPropertyValue("--whole").trim() === "1";
    return Math.min(pane.clientHeight / 6, whole ? Math.max(fitting, SMALLEST_CELL_PX) : Infinity);
  }

  function draw() {
    const side = size();
    if (!side) return;
    const ahead = (cells.at(-1)?.column ?? 0) + 2; // so that the next mark's place shows
    const picture = drawRoad(name, cells, Math.max(pane.clientWidth / side, ahead));
    picture.setAttribute("height", String(6 * side));
    picture.setAttribute("width", String((picture.viewBox.baseVal.width / 20) * side));
    picture.prepend(put(lights));
    put(pane, picture);
    // An old dragon tail may reach further right than the newest mark, which matters more.
    pane.scrollLeft = ((cells.at(-1)?.column ?? 0) + 3) * side - pane.clientWidth;
  }

  /** @param {PointerEvent} event */
  function pointAt(event) {
    if (event.pointerType === "mouse" && event.buttons) pane.scrollLeft -= event.movementX;
    const box = pane.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left + pane.scrollLeft, event.clientY - box.top];
    const side = size();
    const gaps = cells.map((cell) =>
      Math.hypot((cell.column + 0.5) * side - x, (cell.row + 0.5) * side - y),
    );
    const nearest = Math.min(...gaps);
    pointed = nearest < Math.max(side, 16) ? gaps.indexOf(nearest) : -1; // a thumb is wider than a cell
    point(pointed);
  }

  new ResizeObserver(draw).observe(pane);
  pane.addEventListener("pointermove", pointAt);
  pane.addEventListener("pointerdown", pointAt);
  pane.addEventListener("keydown", ({ key }) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!move) return;
    pointed =
      pointed < 0 ? cells.length - 1 : Math.max(0, Math.min(cells.length - 1, pointed + move));
    point(pointed);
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
        .map((cell) =>
          DERIVED.includes(name) ? COLORS[cell.color] : WINNERS[WINNER_OF[cell.color]],
        );
      const road = ROAD_TITLES[name];
      pane.setAttribute(
        "aria-label",
        latest.length
          ? say("road-ends", "{road}, latest marks: {marks}", { road, marks: series(latest) })
          : say("road-empty", "{road}: empty", { road }),
      );
      draw();
    },
    /** @param {number[]} framed @param {number[]} shaded */
    light(framed, shaded = []) {
      const square = (/** @type {number} */ n) =>
        svg("rect", {
          x: 20 * cells[n].column,
          y: 20 * cells[n].row,
          width: 20,
          height: 20,
          class: "lit",
          stroke: framed.includes(n) && "#222",
        });
      put(lights, ...[...shaded, ...framed].map(square));
      const x = cells[framed[0]]?.column * size();
      if (
        x < pane.scrollLeft + (shaded.length ? 4 * size() : 0) ||
        x > pane.scrollLeft + pane.clientWidth - size()
      ) {
        if (shaded.length || !pane.matches(":hover")) pane.scrollLeft = x - pane.clientWidth / 2;
      }
    },
  };
}
