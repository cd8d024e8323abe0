/**
 * Double-headed jacks, queens and kings, on the 100 × 140 sheet of cards.js.
 *
 * Only the upper figure is written out. Its paths use nothing but absolute "x y" pairs, so that
 * arithmetic can add the lower figure to the same element.
 */
import { svg } from "./dom.js";

const [RED, BLUE, GOLD, BLACK] = ["#c8252c", "#23509e", "#efb92e", "#1b1d22"];
const [WHITE, SKIN, STEEL, AUBURN] = ["#fffdf7", "#fde9d0", "#cfdae6", "#c9772f"];

/** @typedef {{robe: string, vest: string, hair: string, looksRight?: boolean}} Dress */
/** @type {Record<string, Dress>} */
const DRESSES = {
  h: { robe: RED, vest: BLUE, hair: GOLD },
  d: { robe: GOLD, vest: RED, hair: AUBURN, looksRight: true },
  s: { robe: BLUE, vest: RED, hair: STEEL, looksRight: true },
  c: { robe: BLACK, vest: RED, hair: GOLD },
};
const NO_SUIT = { robe: BLUE, vest: BLACK, hair: AUBURN };

/** @typedef {{d: string} & Record<string, string | number>} Layer A path's attributes. */
/** @type {(fill: string, d: string) => Layer} */
const shape = (fill, d) => ({ d, fill });
/** @type {(stroke: string, width: number, d: string) => Layer} */
const line = (stroke, width, d) => ({ d, stroke, "stroke-width": width });
/**
 * Dashes of no length are dots: a row of pearls or studs for the price of a line.
 * @type {(ink: string, size: number, gap: number, d: string) => Layer}
 */
const beads = (ink, size, gap, d) => ({ ...line(ink, size, d), "stroke-dasharray": `0 ${gap}` });

/** @param {string} d @param {(x: number, y: number) => string} move */
const moved = (d, move) => d.replace(/([\d.]+) ([\d.]+)/g, (_, x, y) => move(+x, +y));
/** @param {Layer} layer Of a head, whose axis is x = 52. */
const mirrored = (layer) => ({ ...layer, d: moved(layer.d, (x, y) => `${104 - x} ${y}`) });
/** @param {Layer} layer */
const doubled = ({ d, ...paint }) => ({
  ...paint,
  d: d + moved(d, (x, y) => `${100 - x} ${140 - y}`),
});

const MANTLE = "M14 77L14 62Q20 52 42 47L62 47Q80 48 86 55L86 63Z";
const FACE = [
  shape(SKIN, "M47 42L45 50Q52 57 59 50L58 40Z"),
  shape(SKIN, "M43 24Q41 38 45 43.5Q49 48.5 54 45.5Q61 42 60.5 24Z"),
  line(BLACK, 0.6, "M43.5 29.5Q46 28 48.4 30L46.5 37.3L49.5 38M51 30Q54.5 27.8 58 30"),
  shape(WHITE, "M43.5 32Q45.4 31 47.2 32Q45.4 34 43.5 32M51.5 32Q54 30.4 57 32Q54 34.4 51.5 32"),
  beads(BLACK, 1.8, 8.6, "M45.2 32.2L55 32.2"),
];
const LIPS = line(RED, 1.1, "M47 41Q49 40.2 52 41Q49 42.4 47 41");
const HAND = [
  shape(SKIN, "M26 59Q30 57 34 59Q36.5 63 34 67Q29 69 25.5 66Q24 62 26 59Z"),
  line(BLACK, 0.4, "M30 61L35 61M30 63.2L35 63.2M30 65.4L34.6 65.4"),
];

/** @typedef {(dress: Dress) => {body: Layer[], head: Layer[]}} Figure Each from back to front. */
/** @type {Record<string, Figure>} */
const FIGURES = {
  K: ({ vest, hair }) => ({
    body: [
      shape(vest, "M41 49L63 49L62 68L43 71Z"),
      line(GOLD, 0.9, "M45 57L52 62L60 56M45 61L52 66L60 60M45 65L50 68.5"),
      shape(WHITE, "M42 46L34 49L37 73L45 71Q46 58 42 46M62 46L71 48L68 67L60 68Q59 56 62 46"),
      beads(BLACK, 1.9, 4.6, "M39 51Q41 60 41 71M66 50Q64 57 64 66"),
      shape(STEEL, "M27.3 54L27.3 19L30 12.5L32.7 19L32.7 54ZM30 19L30 54"),
      shape(GOLD, "M22 52Q30 55 38 52L38 55L32 57L32 68Q34 72 30 72Q26 72 28 68L28 57L22 55Z"),
    ],
    head: [
      shape(hair, "M42 24Q38 32 39 39Q35 43 39 46L64 48Q71 46 66 40Q67 31 62 24Z"),
      ...FACE,
      shape(hair, "M42.6 36Q41 50 49 57Q60 52 60.2 34Q58 41 54 42Q49 46 45 42Z"),
      line(BLACK, 0.4, "M46 46Q46 50 48 53M50 46L50 53M54 45Q55 49 53 52M62 28Q65 36 63 44"),
      LIPS,
      shape(hair, "M49 38.5Q45 38 42.5 42Q47 42 49 39.8Q52 42 57 42Q53 38 49 38.5"),
      shape(vest, "M41 22Q40 13 52 13Q64 13 63 22Z"),
      shape(GOLD, "M41 23L38 13L43 18L45 13L49 18L52 12L55 18L59 13L61 18L66 13L63 23Z"),
      shape(GOLD, "M40.5 22Q52 20 63.5 22L63 26.5Q52 24.5 41 26.5Z"),
      beads(RED, 2.2, 4.3, "M43.4 23.9Q52 22.4 61 23.9"),
    ],
  }),
  Q: ({ vest, hair }) => ({
    body: [
      shape(vest, "M39 50L66 50L60 68L44 71Z"),
      line(GOLD, 0.7, "M45 61L57 68M59 61L46 69M45 65L52 69M58 65L53 68"),
      shape(GOLD, "M40 48L35 50Q40 60 40 72L45 71Q45 58 40 48M64 48L70 49L64 67L59 68Q59 57 64 48"),
      beads(vest, 1.8, 3.4, "M39 52Q42.5 60 42.5 70M66 51Q63 58 61.7 66"),
      shape(WHITE, "M41 48Q40 58 52 61.5Q64 58 63 48Z"),
      beads(vest, 1.6, 2.6, "M43.3 52Q45 57.5 52 59Q59 57.5 60.8 52"),
      line(BLACK, 1, "M30 71Q31 55 29.5 42"),
      shape(BLUE, "M30 56Q23 55 23.5 49Q29 50 30 56M30 53Q30 48 35 46Q36 51 30 53"),
      shape(RED, "M28 36C23 29 37 29 32 36C39 31 39 45 32 40C37 47 23 47 28 40C21 45 21 31 28 36"),
      beads(GOLD, 3.4, 9, "M30 38L31 38"),
    ],
    head: [
      shape(vest, "M43 21Q37 30 37.5 48L69 51Q70 30 61 21Z"),
      shape(
        hair,
        "M43 24Q38 34 41 41Q38 48 42 52L47 46L58 46Q60 54 66 53Q63 48 65.5 42Q66 31 61 24Z",
      ),
      ...FACE,
      LIPS,
      shape(hair, "M50 24L42 24L41.5 32Q44 26.5 50 25.5Q58 26.5 60.5 36L62 24Z"),
      line(BLACK, 0.4, "M62 31Q64 38 62 43Q60.5 48 63 51"),
      shape(GOLD, "M42 24.5L40 16Q45 22 46 15Q50 21 52 14Q54 21 58 15Q59 22 64 16L62 24.5Z"),
      beads(RED, 2.4, 6.1, "M40 16Q52 11.5 64.5 16.2"),
      beads(vest, 1.5, 4, "M44 22.6Q52 20.8 61 22.6"),
    ],
  }),
  J: ({ robe, vest, hair }) => ({
    body: [
      shape(GOLD, "M39 48L66 48L65 67L40 72Z"),
      shape(vest, "M44 50L60 50L59 68L45 71Z"),
      line(WHITE, 0.9, "M47 59L57 58M47 62L57 61M47 65L57 64"),
      beads(BLACK, 1.6, 3, "M41.7 53L42.5 70M63 52L62 66"),
      shape(GOLD, "M28.8 22L31.2 22L31.2 74L28.8 74Z"),
      shape(
        STEEL,
        "M30 12L33 19L30 24L27 19ZM29 25L25 27L29 29Q34 28 35 34Q40 27 35 20Q34 26 29 25",
      ),
    ],
    head: [
      shape(hair, "M42 24Q39 32 40 38Q36 43 42 44L62 46Q70 46 66 39Q66 30 62 24Z"),
      ...FACE,
      LIPS,
      shape(WHITE, "M45 46L39 50L46 56L51 50.5L57 56L66 49L59 45Q51 52 45 46"),
      line(BLACK, 0.4, "M62 28Q64 35 62.5 39Q66 43 62.5 44Q60 43 61.5 41.5"),
      shape(vest, "M42 24Q35 19 41 16Q53 12 64 17Q69 21 62 25Z"),
      shape(WHITE, "M46 22Q48 11 66 12Q63 14 61 14.5L62 16Q58 18 55 17.5L55 19.5Z"),
      shape(robe, "M41 22.5Q52 20 63.5 23L63 27Q52 24.5 41.5 26.5Z"),
      beads(WHITE, 1.6, 3.4, "M43.6 24.2Q52 22.5 61.5 24.7"),
    ],
  }),
};

/**
 * The frame and figure of a court card, or nothing. It leaves room for a pip at the top right.
 * @param {string} card @param {boolean} indexed Whether the frame breaks for the corner indices.
 */
export function court(card, indexed) {
  const dress = DRESSES[card[1]] ?? NO_SUIT;
  const figure = FIGURES[card[0]]?.(dress);
  if (!figure) return undefined;
  const [trim, pearls] = dress.robe === GOLD ? [BLACK, RED] : [GOLD, WHITE];
  const [sash, studs] = dress.robe === BLACK ? [GOLD, RED] : [BLACK, GOLD];
  const half = [
    shape(dress.robe, MANTLE),
    line(trim, 0.8, "M15 66Q22 57 35 54M15 73Q22 64 36 61M70 52Q80 52 85 58M69 59Q76 58 80 61"),
    beads(pearls, 2, 3.6, "M16.5 68Q23 60 36 57.5M71 55.5Q78 55 82 59"),
    ...figure.body,
    ...HAND,
    ...(dress.looksRight ? figure.head.map(mirrored) : figure.head),
  ];
  const layers = [
    ...half.map(doubled),
    // A slanting sash hides the join.
    shape(sash, "M14 74.5L86 60.5L86 65.5L14 79.5Z"),
    beads(studs, 2.4, 4.28, "M16.4 76.5L84 63.4"),
    line(
      BLUE,
      1,
      indexed ? "M14 50L14 130L76 130M86 90L86 10L24 10" : "M14 10L86 10L86 130L14 130Z",
    ),
  ];
  const pen = { fill: "none", stroke: BLACK, "stroke-width": 0.5 };
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svg("g", { ...pen, ...round }, ...layers.map((layer) => svg("path", layer)));
}
