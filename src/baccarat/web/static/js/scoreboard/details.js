/** The list of saved shoes, and a shoe's own details. */
import { button, closeDialog, field, h, openDialog, select } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { change, deleteShoe, openShoe, savedShoes, shoe } from "./shelf.js";

/** @import {RecordedShoeJson} from "#server" */

const RULES = [
  ["standard", "Standard"],
  ["ez", "EZ"],
  ["no-commission", "No Commission"],
];

/** @param {RecordedShoeJson} each */
export function shoeTitle(each) {
  const name = each.name && (/^\d+$/.test(each.name) ? `Shoe ${each.name}` : each.name);
  return [name, each.place, each.date].filter(Boolean).join(" · ") || "Unnamed shoe";
}

export function showShoes() {
  const opening = (/** @type {string | undefined} */ id) => () => {
    closeDialog();
    openShoe(id);
  };
  const rows = savedShoes().map(({ id, open, shoe: each }) => {
    const about = [
      counted(each.coups.length, "coup"),
      open && "open now",
      each.notes?.slice(0, 80),
    ];
    const remove = () => {
      if (!confirm(`Delete ${shoeTitle(each)} for good?`)) return;
      deleteShoe(id);
      showShoes();
    };
    return h(
      "div",
      { class: "saved" },
      h(
        "button",
        { type: "button", onclick: opening(id) },
        shoeTitle(each),
        h("small", {}, about.filter(Boolean).join(" · ")),
      ),
      button("Delete", remove, { "aria-label": `Delete ${shoeTitle(each)}` }),
    );
  });
  openDialog(
    "Saved shoes",
    h("p", { class: "soft" }, "They are kept in this browser alone. Export them to keep a copy."),
    h("p", {}, button("New shoe", opening(undefined), { class: "primary" })),
    ...rows,
  );
}

export function showDetails() {
  const now = shoe();
  const text = (/** @type {"name" | "date" | "place"} */ name) =>
    h("input", { value: now[name], maxlength: 100 });
  const [name, date, place] = [text("name"), text("date"), text("place")];
  const notes = h("textarea", { rows: 3, maxlength: 2000 }, now.notes);
  const own = now.rules?.startsWith("{") ? [[now.rules, "The record's own"]] : [];
  const rules = select([...RULES, ...own], now.rules ?? "standard");
  const decks = select(
    Array.from({ length: 12 }, (_, n) => [`${n + 1}`, `${n + 1}`]),
    `${now.decks ?? 8}`,
  );
  const save = (/** @type {Event} */ event) => {
    event.preventDefault();
    closeDialog();
    change({
      name: name.value.trim(),
      date: date.value.trim(),
      place: place.value.trim(),
      notes: notes.value.trim(),
      rules: rules.value,
      decks: Number(decks.value),
    });
  };
  openDialog(
    "This shoe",
    h(
      "form",
      { onsubmit: save },
      h("div", { class: "field-row" }, field("Name", name), field("Date", date)),
      field("Place", place),
      field("Notes", notes),
      h("div", { class: "field-row" }, field("Rules", rules), field("Decks", decks)),
      h("button", { class: "primary" }, "Save"),
    ),
  );
}
