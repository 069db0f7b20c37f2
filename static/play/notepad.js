// The person's own marks: digits that are out, digits that are in, and digits in their places.
// The notepad takes the keypad's place while it is open, so that the board stays in view.

import { announce, button, element } from "./dom.js";
import { recall, remember } from "./memory.js";

const NEXT_MARK = { unmarked: "out", out: "in", in: "unmarked" };

export function addNotepad(game) {
  if (game.querySelector("[data-winner]")) remember("notes", null);
  const input = game.querySelector("#guess");
  if (!input) return;
  const keypad = game.querySelector(".keypad");
  const symbols = [...input.dataset.symbols];
  const notes = { marks: {}, places: {}, ...recall("notes") };
  const markOf = (symbol) => notes.marks[symbol] ?? "unmarked";

  function note(kind, key, value) {
    notes[kind][key] = value;
    remember("notes", notes);
    paint();
  }

  function paint() {
    for (const key of game.querySelectorAll(".keypad [value]")) key.dataset.mark = markOf(key.value);
    for (const key of digits) key.ariaLabel = `${key.value}, ${markOf(key.value)}`;
    game.querySelectorAll(".next b").forEach((tile, place) => {
      tile.dataset.note = notes.places[place] ?? "";
    });
  }

  function toggle() {
    [keypad.hidden, notepad.hidden] = [notepad.hidden, keypad.hidden];
    (notepad.hidden ? input : digits[0]).focus();
  }

  const digits = symbols.map((symbol) => {
    const cycle = () => {
      note("marks", symbol, NEXT_MARK[markOf(symbol)]);
      announce(`${symbol}, ${markOf(symbol)}`);
    };
    return button(symbol, cycle, { value: symbol });
  });
  const places = Array.from({ length: input.dataset.length }, (_, place) => {
    const options = ["", ...symbols].map((symbol) => new Option(symbol || "?", symbol));
    const select = element("select", { ariaLabel: `Place ${place + 1}` }, ...options);
    select.value = notes.places[place] ?? "";
    select.onchange = () => note("places", place, select.value);
    return select;
  });
  const notepad = element(
    "div",
    { className: "notepad", role: "group", ariaLabel: "Notepad", hidden: true },
    element("div", { className: "keypad" }, ...digits, button("Done", toggle, { className: "notes" })),
    element("div", { className: "places" }, ...places),
    element("p", { className: "quiet" }, "Press a digit once for out, twice for in, or pick one for a place."),
  );
  keypad.append(button("Notes", toggle, { className: "notes" }));
  keypad.after(notepad);
  paint();
}
