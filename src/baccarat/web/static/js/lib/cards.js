/** Playing cards, drawn on a 100 × 140 sheet. A card is text such as "Th", or "T" with no suit. */
import { court } from "./courts.js";
import { svg } from "./dom.js";
import { say } from "./sentences.js";

export const WIDTH = 100;
export const HEIGHT = 140;

/** @type {Record<string, {name: string, symbol: string, ink: string, path: string}>} */
export const SUITS = {
  h: {
    name: say("hearts", "hearts"),
    symbol: "♥",
    ink: "#c21f26",
    path: "M0 10C-3 5-9.5 1-9.5-4.5A4.9 4.9 0 0 1 0-5.5A4.9 4.9 0 0 1 9.5-4.5C9.5 1 3 5 0 10Z",
  },
  d: {
    name: say("diamonds", "diamonds"),
    symbol: "♦",
    ink: "#c21f26",
    path: "M0-11Q3.5-5 8 0Q3.5 5 0 11Q-3.5 5-8 0Q-3.5-5 0-11Z",
  },
  s: {
    name: say("spades", "spades"),
    symbol: "♠",
    ink: "#1b1d22",
    path: "M0-11C3-6 9-3 9 2A4.3 4.3 0 0 1 1 4Q1.4 8 4 10H-4Q-1.4 8-1 4A4.3 4.3 0 0 1-9 2C-9-3-3-6 0-11Z",
  },
  c: {
    name: say("clubs", "clubs"),
    symbol: "♣",
    ink: "#1b1d22",
    path: "M-2.5-2A4.7 4.7 0 1 1 2.5-2A4.7 4.7 0 1 1 1 4Q1.4 8 4 10H-4Q-1.4 8-1 4A4.7 4.7 0 1 1-2.5-2Z",
  },
};
const NO_SUIT = {
  name: "",
  symbol: "",
  ink: "#39424a",
  path: "M-6 0A6 6 0 1 1 6 0A6 6 0 1 1-6 0Z",
};

/** @type {Record<string, string>} */
const RANK_NAMES = {
  A: say("ace", "ace"),
  T: "10",
  J: say("jack", "jack"),
  Q: say("queen", "queen"),
  K: say("king", "king"),
  0: say("ten-or-face-card", "ten or face card"),
};

export const FACE_DOWN = say("face-down-card", "face-down card");

/**
 * The heights of the pips down each side, and down the middle. A squeezer reads a card by its
 * side pips, so these are the usual ones.
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  2: [[], [28, 112]],
  3: [[], [28, 70, 112]],
  4: [[28, 112], []],
  5: [[28, 112], [70]],
  6: [[28, 70, 112], []],
  7: [[28, 70, 112], [49]],
  8: [
    [28, 70, 112],
    [49, 91],
  ],
  9: [[28, 56, 84, 112], [70]],
  T: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

/** @type {Record<string, number>} */
const INDEX_WIDTHS = { A: 18, T: 21, Q: 19, K: 18 };

/** @param {string} card */
export function cardName(card) {
  const rank = RANK_NAMES[card[0]] ?? card[0];
  return card[1] ? say("card-name", "{rank} of {suit}", { rank, suit: SUITS[card[1]].name }) : rank;
}

/** @param {string} card As in "10♥". */
export function cardText(card) {
  return card[0].replace("T", "10") + (SUITS[card[1]]?.symbol ?? "");
}

export function blank() {
  return svg("rect", {
    width: WIDTH,
    height: HEIGHT,
    rx: 7,
    fill: "#fffdf7",
    stroke: "#b9b4a6",
    "stroke-width": 0.6,
  });
}

/** @param {string} card @param {boolean} indexed False in a squeeze, where thumbs cover the corners. */
export function face(card, indexed = true) {
  const [rank, suit] = [card[0], SUITS[card[1]] ?? NO_SUIT];
  const pip = (/** @type {number} */ x, /** @type {number} */ y, size = 0.92) =>
    svg("path", {
      d: suit.path,
      transform: `translate(${x} ${y}) scale(${size} ${y > 70 ? -size : size})`,
    });
  const [sides, middle] = PIPS[rank] ?? [[], []];
  /** @type {SVGElement[]} */
  const parts = [
    ...sides.flatMap((y) => [pip(34, y), pip(66, y)]),
    ...middle.map((y) => pip(50, y)),
  ];
  if (rank === "A") parts.push(pip(50, 70, 2.1));
  const picture = court(card, indexed);
  if (picture) parts.push(picture, pip(76.5, 22, 0.78), pip(23.5, 118, 0.78));
  const corner = (/** @type {number} */ turn) =>
    svg(
      "g",
      { transform: `rotate(${turn} 50 70)` },
      svg(
        "text",
        {
          x: 12.5,
          y: 25,
          "font-size": 26,
          // Wide indices are narrowed, so that all can be tall enough to read on a phone.
          textLength: INDEX_WIDTHS[rank],
          lengthAdjust: "spacingAndGlyphs",
        },
        cardText(rank),
      ),
      pip(12.5, 39, 0.72),
    );
  return svg(
    "g",
    { fill: suit.ink },
    blank(),
    ...parts,
    ...(indexed ? [corner(0), corner(180)] : []),
  );
}

export function back() {
  let lattice = "";
  for (let y = 16; y < 130; y += 12) {
    for (let x = 14; x < 90; x += 12) lattice += `M${x} ${y - 5}l5 5l-5 5l-5-5z`;
  }
  return svg(
    "g",
    {},
    blank(),
    svg("rect", { x: 5, y: 5, width: 90, height: 130, rx: 4, fill: "#7a1c26" }),
    svg("path", { d: lattice, fill: "none", stroke: "#d9a98a", "stroke-width": 0.6 }),
    svg("circle", {
      cx: 50,
      cy: 70,
      r: 17,
      fill: "#7a1c26",
      stroke: "#e3c47c",
      "stroke-width": 1.5,
    }),
    svg("path", { d: "M50 58l4 8l8 4l-8 4l-4 8l-4-8l-8-4l8-4z", fill: "#e3c47c" }),
  );
}

/** @param {string | null} card Null for one that is face down. */
export function drawCard(card) {
  const label = card ? cardName(card) : FACE_DOWN;
  return svg(
    "svg",
    { class: "card", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    card ? face(card) : back(),
  );
}
