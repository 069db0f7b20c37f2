// The person's own marks: digits that are out, digits that are in, and the digit in each place.
// They are read from the browser's memory at every change, so two tabs of one game agree.

import { recall, remember } from "../memory.js";
import { all, announce, button, element, one, position } from "./dom.js";

const TOPIC = `notes ${location.pathname}`;
const load = () => ({ marks: {}, places: {}, ...recall(TOPIC) });
const onlyPlaces = () => one(".bits");
export const isMarking = () => one(".marking");
let row;

export function addNotes(newRow) {
  row = newRow?.input.name === "guess" ? newRow : null;
  if (row) {
    one("#game").classList.add("noting");
    one(".tools").prepend(
      button("Notes", toggleMarking, { "aria-pressed": false, "data-once": "" }),
    );
    one(".slot > div").append(element("p", { id: "tip", class: "tip" }));
  }
  paint();
}

export function markByKey(digit) {
  if (row.symbols.includes(digit)) cycle(digit, row.place);
}

export function toggleMarking() {
  one("[aria-pressed]").setAttribute("aria-pressed", one("#game").classList.toggle("marking"));
  row.input.focus({ preventScroll: true });
  if (!isMarking()) row.write(row.input.value.trimEnd());
  paint();
  announce(isMarking() ? one("#tip").textContent : "The keys type again.");
}

function markOf({ marks, places }, digit, place) {
  if (places[place] === digit) return "here";
  return ["out", "in"].includes(marks[digit]) ? marks[digit] : "";
}

function cycle(digit, place) {
  const notes = load();
  const order = onlyPlaces() ? ["", "here"] : ["", "out", "in", "here"];
  const mark = order[(order.indexOf(markOf(notes, digit, place)) + 1) % order.length];
  for (const [other, held] of Object.entries(notes.places)) {
    if (held === digit && (Number(other) === place || !row.repeats)) delete notes.places[other];
  }
  if (mark === "here") notes.places[place] = digit;
  if (!onlyPlaces()) notes.marks[digit] = Object.values(notes.places).includes(digit) ? "in" : mark;
  remember(TOPIC, notes);
  remember("has marked", true);
  announce(`${digit}: ${mark === "here" ? `here, in place ${place + 1}` : mark || "clear"}`);
  paint();
}

function paint() {
  const notes = load();
  const show = (target, mark) => (mark ? (target.dataset.mark = mark) : delete target.dataset.mark);
  for (const tile of all("[data-digit]"))
    show(tile, markOf(notes, tile.dataset.digit, position(tile)));
  if (!row) return;
  for (const key of all(".digits button")) {
    show(key, markOf(notes, key.dataset.key));
    key.setAttribute("aria-description", key.dataset.mark ?? "");
  }
  row.tiles.forEach((tile, place) => (tile.dataset.here = notes.places[place] ?? ""));
  one("#tip").textContent = tip();
}

function tip() {
  const marks = onlyPlaces() ? "here" : "out, in or here";
  if (isMarking())
    return `The keys now mark a digit ${marks}. “Here” is the outlined place, which you can move.`;
  return one("[data-digit]") && !recall("has marked")
    ? `Tap a played digit to mark it ${marks}.`
    : "";
}

document.addEventListener("click", ({ target }) => {
  if (row && target.dataset.digit) cycle(target.dataset.digit, position(target));
});
addEventListener("storage", paint);
