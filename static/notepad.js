// The person's own marks: digits that are out, digits that are in, and digits in their places.

import { announce, button, element } from "./dom.js";
import { recall, remember } from "./memory.js";

const NEXT_MARK = { unmarked: "out", out: "in", in: "unmarked" };

export function addNotepad(game) {
  if (game.querySelector("[data-winner]")) remember("notes", null);
  const input = game.querySelector("#guess");
  if (!input) return;
  const symbols = [...input.dataset.symbols];
  const notes = { open: false, marks: {}, places: {}, ...recall("notes") };
  const markOf = (symbol) => notes.marks[symbol] ?? "unmarked";

  function change(edit) {
    edit();
    remember("notes", notes);
    paint();
  }

  function paint() {
    for (const key of game.querySelectorAll(".keypad [value], .digits button")) {
      key.dataset.mark = markOf(key.value);
      if (key.closest(".digits")) key.ariaLabel = `${key.value}, ${markOf(key.value)}`;
    }
    game.querySelectorAll(".next b").forEach((tile, place) => (tile.dataset.note = notes.places[place] ?? ""));
  }

  const digits = symbols.map((symbol) => {
    const cycle = () => {
      change(() => (notes.marks[symbol] = NEXT_MARK[markOf(symbol)]));
      announce(`${symbol}, ${markOf(symbol)}`);
    };
    return button(symbol, cycle, { value: symbol });
  });
  const places = Array.from({ length: input.dataset.length }, (_, place) => {
    const options = symbols.map((symbol) => new Option(symbol, symbol, false, notes.places[place] === symbol));
    const select = element("select", { ariaLabel: `Place ${place + 1}` }, new Option("?", ""), ...options);
    select.onchange = () => change(() => (notes.places[place] = select.value));
    return select;
  });
  const notepad = element(
    "details",
    { className: "controls notepad", open: notes.open },
    element("summary", {}, "Notepad"),
    element("p", { className: "quiet" }, "Press a digit once for out, twice for in."),
    element("div", { className: "digits" }, ...digits),
    element("p", { className: "quiet" }, "Note a digit in its place."),
    element("div", { className: "places" }, ...places),
  );
  notepad.ontoggle = () => change(() => (notes.open = notepad.open));
  game.querySelector(".legend").after(notepad);
  paint();
}
