/** Getting shoes in and out: pasting, dropping and exporting. */
import { api, request } from "../lib/api.js";
import { button, closeDialog, field, h, openDialog, put, select } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { sum } from "../lib/format.js";
import { toast } from "../lib/notices.js";
import { paragraph, say } from "../lib/sentences.js";
import { asRecord } from "./card.js";
import { coupCount, shoeCount } from "./naming.js";
import { printCard } from "./print.js";
import { addShoes, savedShoes } from "./shelf.js";
import { current, dispatch, openShoe } from "./store.js";

/** @import {paths, RecordedShoeJson} from "#server" */
/** @typedef {NonNullable<paths["/api/records/read"]["post"]["parameters"]["query"]>["split"]} Split */
/** @typedef {NonNullable<paths["/api/records/write"]["post"]["parameters"]["query"]>["format"]} Format */

const LARGEST_FILE = 1024 * 1024;
/** @type {[NonNullable<Split>, string][]} */
const SPLITS = [
  ["auto", say("split-auto", "Automatic")],
  ["none", say("split-none", "It is all one shoe")],
  ["lines", say("split-lines", "Each line is a shoe")],
  ["blanks", say("split-blanks", "A blank line starts a new shoe")],
  ["bead-plate", say("split-bead-plate", "It is a Bead Plate")],
];

const OPTIONS_ABOUT = say(
  "import-options-about",
  "If it is read wrongly, say below what its codes mean, how it is divided into shoes, or which column holds the winner.",
);

/** @param {RecordedShoeJson[]} found @param {File} [file] */
function summaryOf(found, file) {
  const shoes = shoeCount(found.length);
  const coups = coupCount(sum(found.map((each) => each.coups.length)));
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
  let latest = new AbortController();

  async function read() {
    latest.abort(); // or each letter typed would wait for the readings before it
    latest = new AbortController();
    const [body, { signal }] = [file ?? text.value, latest];
    // The last reading's buttons go at once, or they would save what is no longer there.
    put(outcome, body && h("p", { class: "soft" }, say("import-reading", "Reading…")));
    if (!body) return;
    try {
      if (new Blob([body]).size > LARGEST_FILE)
        throw new Error(
          say("import-too-large", "That is too large: the limit is 1 MiB. Import it in parts."),
        );
      const { shoes, reading } = await api("/api/records/read", {
        query: {
          name: file?.name ?? "",
          codes: codes.value,
          split: /** @type {Split} */ (split.value),
          result: column.value,
        },
        upload: body,
        signal,
      });
      const finish = (/** @type {() => void} */ action) => () => {
        closeDialog();
        action();
      };
      if (signal.aborted) return;
      put(
        outcome,
        h("p", {}, summaryOf(shoes, file)),
        h("p", { class: "soft" }, paragraph(...reading)),
        h(
          "div",
          { class: "buttons" },
          button(
            shoes.length > 1
              ? say("save-shoes", "Save these shoes")
              : say("save-as-new-shoe", "Save as a new shoe"),
            finish(() => openShoe(addShoes(shoes)[shoes.length - 1])),
            { class: "primary" },
          ),
          shoes.length === 1 &&
            button(
              say("add-to-this-shoe", "Add to this shoe"),
              finish(() => dispatch({ type: "append", coups: shoes[0].coups })),
            ),
        ),
      );
    } catch (error) {
      const words = /** @type {Error} */ (error).message;
      if (!signal.aborted) put(outcome, h("p", { class: "error" }, words));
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
    field(say("paste-a-history", "Paste results or a record"), text),
    field(say("choose-a-file", "Or choose a file: text, CSV, XLSX or JSON"), picker),
    outcome,
    h("p", { class: "soft" }, OPTIONS_ABOUT),
    h(
      "div",
      { class: "field-row" },
      field(say("import-codes", "Codes"), codes),
      field(say("import-split", "Shoes"), split),
      field(say("import-column", "Result column"), column),
    ),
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
        : [current().shoe];
    try {
      const response = await request("/api/records/write", {
        query: { format },
        body: { shoes: shoes.map(asRecord) },
      });
      download(await response.blob(), `${which.value === "all" ? "shoes" : "shoe"}.${format}`);
    } catch (error) {
      toast(error);
    }
  };
  const printing = (/** @type {boolean} */ empty) => () => {
    closeDialog();
    printCard(empty);
  };
  openDialog(
    say("export-and-print", "Export and print"),
    field(say("what-to-export", "What to export"), which),
    h(
      "div",
      { class: "buttons" },
      button(say("own-format", "Text file"), save("txt")),
      button("CSV", save("csv")),
      button("JSON", save("json")),
      button("SVG", save("svg")),
    ),
    h("h3", {}, say("print-a-card", "Print")),
    h(
      "div",
      { class: "buttons" },
      button(say("print-this-card", "This score card"), printing(false)),
      button(say("print-blank-card", "A blank score card"), printing(true)),
    ),
  );
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  showImport(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text"));
});
addEventListener("paste", (event) => {
  const typing = /** @type {Element} */ (event.target).matches?.("input, textarea");
  if (!typing) showImport(event.clipboardData?.files[0] ?? event.clipboardData?.getData("text"));
});
