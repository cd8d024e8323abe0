/** The list of saved shoes, and a shoe's own details. */
import { button, closeDialog, field, h, openDialog, select } from "../lib/dom.js";
import { say, sayCount } from "../lib/sentences.js";
import { settingSwitch } from "../lib/settings.js";
import { change, deleteShoe, openShoe, savedShoes, shoe } from "./shelf.js";

/** @import {RecordedShoeJson} from "#server" */

const RULES = [
  ["standard", say("rules-standard", "Standard")],
  ["ez", say("rules-ez", "EZ")],
  ["no-commission", say("rules-no-commission", "No Commission")],
];

/** @param {RecordedShoeJson} each */
export function shoeTitle(each) {
  const name =
    each.name &&
    (/^\d+$/.test(each.name) ? say("shoe-number", "Shoe {shoe}", { shoe: each.name }) : each.name);
  return (
    [name, each.place, each.date].filter(Boolean).join(" · ") || say("unnamed-shoe", "Unnamed shoe")
  );
}

export function showShoes() {
  const opening = (/** @type {string | undefined} */ id) => () => {
    closeDialog();
    openShoe(id);
  };
  const rows = savedShoes().map(({ id, open, shoe: each }) => {
    const about = [
      sayCount("coup-count", "{count} coup", "{count} coups", { count: each.coups.length }),
      open && say("open-now", "open now"),
      each.notes?.slice(0, 80),
    ];
    const title = shoeTitle(each);
    const remove = () => {
      if (!confirm(say("confirm-delete-shoe", "Delete {title} for good?", { title }))) return;
      deleteShoe(id);
      showShoes();
    };
    return h(
      "div",
      { class: "saved" },
      h(
        "button",
        { type: "button", onclick: opening(id) },
        title,
        h("small", {}, about.filter(Boolean).join(" · ")),
      ),
      button(say("delete", "Delete"), remove, {
        "aria-label": say("delete-shoe", "Delete {title}", { title }),
      }),
    );
  });
  openDialog(
    say("saved-shoes", "Saved shoes"),
    h(
      "p",
      { class: "soft" },
      say("kept-here-alone", "They are kept in this browser alone. Export them to keep a copy."),
    ),
    h("p", {}, button(say("new-shoe", "New shoe"), opening(undefined), { class: "primary" })),
    ...rows,
  );
}

export function showDetails() {
  const now = shoe();
  const text = (/** @type {"name" | "date" | "place"} */ name) =>
    h("input", { value: now[name], maxlength: 100 });
  const [name, date, place] = [text("name"), text("date"), text("place")];
  const notes = h("textarea", { rows: 3, maxlength: 2000 }, now.notes);
  const own = now.rules?.startsWith("{")
    ? [[now.rules, say("records-own-rules", "The record's own")]]
    : [];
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
    say("this-shoe", "This shoe"),
    h(
      "form",
      { onsubmit: save },
      h(
        "div",
        { class: "field-row" },
        field(say("shoe-name", "Name"), name),
        field(say("shoe-date", "Date"), date),
      ),
      field(say("shoe-place", "Place"), place),
      field(say("shoe-notes", "Notes"), notes),
      h(
        "div",
        { class: "field-row" },
        field(say("shoe-rules", "Rules"), rules),
        field(say("shoe-decks", "Decks"), decks),
      ),
      h("button", { class: "primary" }, say("save", "Save")),
    ),
    h("h3", {}, say("all-shoes", "For all shoes")),
    settingSwitch("squares"),
  );
}
