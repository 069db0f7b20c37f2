// A person's game: each key, tap and form goes to the Board. All works without these scripts too.

import { Board } from "./board.js";
import { all, complain, one, position } from "./dom.js";
import { cleared, rowOf, tidied } from "./row.js";

const board = new Board();
const on = (type, listener) => document.addEventListener(type, listener);

on("submit", (event) => {
  if (!event.target.elements.version) return;
  event.preventDefault();
  board.submit(event.target, event.submitter);
});

// A key acts as it goes down, since two touches that overlap give no click. A click with no
// detail had no pointer, and comes from a screen reader.
const isKey = (target) => target.matches(".keypad [type=button]");
on("pointerdown", ({ target, button }) => {
  if (isKey(target) && !button) board.press(target.dataset.key);
});

on("click", ({ target, clientX, detail }) => {
  if (isKey(target) && !detail) board.press(target.dataset.key);
  if (target.type === "radio") complain(null);
  if (board.takesNotes && target.dataset.digit) board.mark(target.dataset.digit, position(target));
  if (target === board.input && detail) {
    const startsBefore = (tile) => tile.getBoundingClientRect().left <= clientX;
    board.tap(Math.max(0, all(".entry b").findLastIndex(startsBefore)));
  }
});

on("mousedown", (event) => {
  // The row keeps the focus.
  if (event.target.closest(".keypad")) event.preventDefault();
});

// One key in the row. Anything larger is left to the field, and read from it afterwards.
on("beforeinput", (event) => {
  const { target, inputType, data } = event;
  if (target !== board.input || target.selectionEnd - target.selectionStart > 1) return;
  const isErasing = inputType.startsWith("delete");
  if (!isErasing && (inputType !== "insertText" || data?.length !== 1)) return;
  event.preventDefault();
  const key = isErasing ? "erase" : tidied(data);
  if (key && key !== "-") board.press(key); // Spaces, commas and dashes only separate digits.
});

function readField({ target, isComposing }) {
  if (target === board.input && !isComposing) board.edit(rowOf(target.value, board.rules.length));
}
on("input", readField);
on("compositionend", readField);
on("paste", ({ target }) => target.closest?.("input") || board.input?.focus());

// What a key does, or nothing if the browser is to deal with it.
function actionFor({ key, target }) {
  if (key === "Escape" && board.marking) return () => board.toggleMarking();
  const isInRow = target === board.input;
  if (board.input && (isInRow || target === document.body)) {
    const { caret } = board.row;
    const place = { ArrowLeft: caret - 1, ArrowRight: caret + 1 }[key];
    if (place !== undefined) return () => board.moveTo(place);
    if (key === "Escape" && !one("[data-closes][open]")) {
      return () => board.edit(rowOf("", board.rules.length));
    }
    if (key === "Delete" && !(target.selectionEnd - target.selectionStart > 1)) {
      return () => board.edit(cleared(board.row));
    }
  }
  if (target.matches("[type=text], select")) return null;
  if (key === "Enter" && !target.matches("a, button, summary, input")) {
    return () => one(".stage .controls .primary")?.click();
  }
  if (key === "Backspace") return () => (board.input ? board.press("erase") : board.switchCount());
  const typed = tidied(key ?? "");
  if (!/^[\d_]$/.test(typed)) return null;
  return () => (board.input ? board.press(typed) : board.typeCount(typed));
}

on("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

addEventListener("storage", () => board.reloadNotes());
board.open();
