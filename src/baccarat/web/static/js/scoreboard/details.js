/** The list of saved shoes, and a shoe's own details. */
import { button, closeDialog, field, h, openDialog, select } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { pageAddress } from "../lib/pages.js";
import { say } from "../lib/sentences.js";
import { settingSwitch } from "../lib/settings.js";
import { BUILT_IN_RULES, coupCount, placeText, rulesOf, rulesTitle, shoeTitle } from "./naming.js";
import { deleteShoe, halfEntered, load, nextShoe, savedShoes } from "./shelf.js";
import { showSideBets } from "./sidebets.js";
import { current, dispatch, openShoe } from "./store.js";

/** @import {RecordedShoeJson as Shoe} from "#server" */

const MOST_DECKS = 12;
// Translators: the letters and digits are keys on the keyboard, and stay as they are.
const KEYS = say(
  "card-shortcuts",
  "Keyboard: P is Player, B is Banker and T is Tie. Before those, 1 marks a Player pair, 2 a natural and 3 a Banker pair. U undoes, Y redoes, and F switches Display on or off. M switches to cards: type each rank, after S, H, D or C if you want its suit.",
);

function startNewShoe() {
  closeDialog();
  openShoe(nextShoe(current().shoe));
  toast(
    say("new-shoe-begun", "New shoe started: {rules}. You can change the rules under Details.", {
      rules: rulesTitle(current().shoe),
    }),
  );
}

/** @param {{id: string, shoe: Shoe}} saved */
function savedRow({ id, shoe }) {
  const title = shoeTitle(shoe);
  const about = [
    coupCount(shoe.coups.length),
    rulesTitle(shoe),
    id === current().id && say("open-now", "currently open"),
    halfEntered(load(id).work) && say("shoe-half-entered", "has an unfinished coup"),
    shoe.notes?.slice(0, 80),
  ];
  const open = () => {
    closeDialog();
    openShoe(id);
  };
  const remove = () => {
    if (
      !confirm(
        say("confirm-delete-shoe", "Delete {title} ({coups})? This cannot be undone.", {
          title,
          coups: coupCount(shoe.coups.length),
        }),
      )
    )
      return;
    deleteShoe(id);
    if (id === current().id) openShoe(nextShoe(shoe));
    showShoes();
  };
  return h(
    "div",
    { class: "saved" },
    h(
      "button",
      { type: "button", onclick: open },
      title,
      h("small", {}, about.filter(Boolean).join(" · ")),
    ),
    button(say("delete", "Delete"), remove, {
      "aria-label": say("delete-shoe", "Delete {title}", { title }),
    }),
  );
}

export function showShoes() {
  const link = h("a", { href: pageAddress("backup") }, say("make-a-backup", "Make a backup"));
  openDialog(
    say("saved-shoes", "Saved shoes"),
    h(
      "p",
      { class: "soft" },
      say(
        "kept-here-alone",
        "Shoes are saved only in this browser, which may delete them. Safari does so after a week without a visit. {link}",
        { link },
      ),
    ),
    h("p", {}, button(say("new-shoe", "New shoe"), startNewShoe, { class: "primary" })),
    ...savedShoes().map(savedRow),
  );
}

export function showDetails() {
  const { id, shoe: now } = current();
  const text = (/** @type {"name" | "date" | "place"} */ name) =>
    h("input", { value: now[name], maxlength: 100 });
  const [name, date, place] = [text("name"), text("date"), text("place")];
  place.value = placeText(now.place);
  if (/^(\d{4}-\d\d-\d\d)?$/.test(date.value)) date.type = "date"; // an import's may be any text
  const notes = h("textarea", { rows: 3, maxlength: 2000 }, now.notes);
  const was = rulesOf(now);
  const own = BUILT_IN_RULES.some(([id]) => id === was.text)
    ? []
    : [[was.text, say("records-own-rules", "Saved with this shoe: {name}", { name: was.name })]];
  const rules = select([...BUILT_IN_RULES, ...own], was.text);
  const counts = new Set([...Array.from({ length: MOST_DECKS }, (_, n) => n + 1), was.decks]);
  const decks = select(
    [...counts].map((count) => [`${count}`, `${count}`]),
    `${was.decks}`,
  );
  const read = () => ({
    name: name.value.trim(),
    date: date.value.trim(),
    place: place.value === placeText(now.place) ? (now.place ?? "") : place.value.trim(),
    notes: notes.value.trim(),
    rules: rules.value,
    decks: Number(decks.value),
  });
  /** @type {Record<string, unknown>} */
  const shown = read();
  // Only what was changed is saved. Other rules may have other decks, so those go with them.
  const save = (/** @type {Event} */ event) => {
    event.preventDefault();
    dialog.onclose = null;
    closeDialog();
    const changed = Object.entries(read()).filter(
      ([key, value]) => value !== shown[key] || (key === "decks" && rules.value !== shown.rules),
    );
    if (current().id === id) dispatch({ type: "details", details: Object.fromEntries(changed) });
  };
  const addSideBets = (/** @type {Event} */ event) => {
    save(event);
    showSideBets();
  };
  const dialog = openDialog(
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
      h(
        "div",
        { class: "buttons" },
        h("button", { class: "primary" }, say("save", "Save")),
        button(say("add-side-bets", "Add side bets"), addSideBets),
      ),
    ),
    h("h3", {}, say("all-shoes", "For all shoes")),
    settingSwitch("squares"),
    h("p", { class: "soft shortcuts" }, KEYS),
  );
  dialog.onclose = save; // Undo can take it back, and nothing could bring back what was typed
}
