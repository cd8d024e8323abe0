/** Getting shoes in and out: pasting, dropping, exporting and printing. */
import { api, request } from "../lib/api.js";
import { COUNTED, drawRoad, NO_PREDICTION, winsOf } from "../lib/board.js";
import { button, byId, closeDialog, field, h, openDialog, put, select } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { sum } from "../lib/format.js";
import { toast } from "../lib/notices.js";
import { noRoads, ROADS } from "../lib/roads.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { ROAD_TITLES, WINNERS } from "../lib/terms.js";
import { marked } from "./marked.js";
import { addShoes, change, savedShoes, shoe } from "./shelf.js";

/** @import {paths, RecordedShoeJson} from "#server" */
/** @typedef {NonNullable<paths["/api/records/read"]["post"]["parameters"]["query"]>["split"]} Split */
/** @typedef {NonNullable<paths["/api/records/write"]["post"]["parameters"]["query"]>["format"]} Format */

const LARGEST_FILE = 1024 * 1024;
/** @type {[NonNullable<Split>, string][]} */
const SPLITS = [
  ["auto", say("split-auto", "Work it out")],
  ["none", say("split-none", "It is all one shoe")],
  ["lines", say("split-lines", "Each line is a shoe")],
  ["blanks", say("split-blanks", "At blank lines")],
  ["bead-plate", say("split-bead-plate", "It is a Bead Plate")],
];
/** Enough columns for any usual shoe, in a shape that fits the page. @type {Record<string, number>} */
const PRINTED_COLUMNS = {
  bead_plate: 44,
  big_road: 44,
  big_eye_boy: 72,
  small_road: 72,
  cockroach_pig: 72,
};

/** @param {RecordedShoeJson[]} found @param {File} [file] */
function summaryOf(found, file) {
  const shoes = sayCount("shoe-count", "{count} shoe", "{count} shoes", { count: found.length });
  const count = sum(found.map((each) => each.coups.length));
  const coups = sayCount("coup-count", "{count} coup", "{count} coups", { count });
  return file
    ? say("found-in-file", "{file}: {shoes}, {coups}.", { file: file.name, shoes, coups })
    : say("found-in-text", "{shoes}, {coups}.", { shoes, coups });
}

/** Nothing is added until its reading has been shown. @param {string | File} [given] */
export function showImport(given = "") {
  const text = h(
    "textarea",
    { rows: 4, placeholder: say("paste-hint", "B B P T …, or rows from a spreadsheet") },
    typeof given === "string" && given,
  );
  const picker = h("input", { type: "file" });
  const [codes, split] = [h("input", { placeholder: "0=B,1=P,2=T" }), select(SPLITS, "auto")];
  const column = h("input");
  const outcome = h("div", { role: "status" });
  let file = given instanceof File ? given : undefined;
  let asked = 0;

  async function read() {
    const [body, mine] = [file ?? text.value, ++asked];
    if (!body) return put(outcome);
    try {
      if (new Blob([body]).size > LARGEST_FILE)
        throw new Error(
          say(
            "import-too-large",
            "That is larger than the limit of 1 MiB. Use baccarat audit for large records.",
          ),
        );
      const { shoes, reading } = await api("/api/records/read", {
        query: {
          name: file?.name ?? "",
          codes: codes.value,
          split: /** @type {Split} */ (split.value),
          result: column.value,
        },
        upload: body,
      });
      const finish = (/** @type {() => void} */ action) => () => {
        closeDialog();
        action();
      };
      if (mine !== asked) return;
      put(
        outcome,
        h("p", {}, summaryOf(shoes, file), " ", h("small", {}, paragraph(...reading))),
        h(
          "div",
          { class: "buttons" },
          button(
            shoes.length > 1
              ? say("save-shoes", "Save these shoes")
              : say("save-as-new-shoe", "Save as a new shoe"),
            finish(() => addShoes(shoes)),
            { class: "primary" },
          ),
          shoes.length === 1 &&
            button(
              say("add-to-shoe", "Add to this shoe"),
              finish(() => change({ coups: [...shoe().coups, ...shoes[0].coups] })),
            ),
        ),
      );
    } catch (error) {
      const words = /** @type {Error} */ (error).message;
      if (mine === asked) put(outcome, h("p", { class: "error" }, words));
    }
  }
  text.addEventListener("input", () => {
    file = undefined;
    read();
  });
  picker.addEventListener("change", () => {
    file = picker.files?.[0];
    read();
  });
  for (const control of [codes, split, column]) control.addEventListener("input", read);
  openDialog(
    say("import", "Import"),
    field(say("paste-a-history", "Paste a history"), text),
    field(say("choose-a-file", "Or choose a file: text, CSV, XLSX or JSON"), picker),
    h(
      "div",
      { class: "field-row" },
      field(say("import-codes", "Codes (--codes)"), codes),
      field(say("import-split", "Shoes (--split)"), split),
      field(say("import-column", "Result column"), column),
    ),
    outcome,
  );
  read();
}

export function showExport() {
  const which = select(
    [
      ["this", say("this-shoe", "This shoe")],
      ["all", say("all-saved-shoes", "All saved shoes")],
    ],
    "this",
  );
  const save = (/** @type {Format} */ format) => async () => {
    const shoes =
      which.value === "all"
        ? savedShoes()
            .map((each) => each.shoe)
            .reverse()
        : [shoe()];
    try {
      const response = await request("/api/records/write", { query: { format }, body: { shoes } });
      download(await response.blob(), `${which.value === "all" ? "shoes" : "shoe"}.${format}`);
    } catch (error) {
      toast(error);
    }
  };
  const printing = (/** @type {boolean} */ empty) => () => {
    closeDialog();
    blank = empty;
    print();
  };
  openDialog(
    say("export-and-print", "Export and print"),
    field(say("what-to-export", "What to export"), which),
    h(
      "div",
      { class: "buttons" },
      button(say("own-format", "Our own format"), save("txt")),
      button("CSV", save("csv")),
      button("JSON", save("json")),
      button("SVG", save("svg")),
    ),
    h("h3", {}, say("print-on-one-page", "Print on one page")),
    h(
      "div",
      { class: "buttons" },
      button(say("print-this-card", "This card"), printing(false)),
      button(say("print-blank-card", "A blank card"), printing(true)),
    ),
  );
}

let blank = false;

addEventListener("beforeprint", () => {
  const [roads, details] = blank ? [noRoads(), undefined] : [marked()?.roads ?? noRoads(), shoe()];
  const line = (/** @type {string} */ name, value = "", width = 18) =>
    h(
      "span",
      {},
      say("printed-detail", "{name}: {value}", { name, value: value || "_".repeat(width) }),
    );
  put(
    byId("sheet"),
    h(
      "header",
      {},
      line(say("shoe-date", "Date"), details?.date),
      line(say("shoe-place", "Place"), details?.place?.slice(0, 50), 28),
      ...COUNTED.map((winner) =>
        line(WINNERS[winner], roads.results && String(winsOf(roads, winner)), 5),
      ),
    ),
    ...ROADS.map((name) =>
      h(
        "div",
        { class: name },
        h("p", {}, ROAD_TITLES[name]),
        drawRoad(name, roads[name], PRINTED_COLUMNS[name]),
      ),
    ),
    h("footer", {}, paragraph(NO_PREDICTION, details?.notes)),
  );
});
addEventListener("afterprint", () => {
  blank = false;
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  showImport(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text"));
});
addEventListener("paste", (event) => {
  const typing = /** @type {Element} */ (event.target).matches?.("input, textarea");
  if (!typing) showImport(event.clipboardData?.files[0] ?? event.clipboardData?.getData("text"));
});
