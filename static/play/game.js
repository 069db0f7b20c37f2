// A person's game: each key, tap and form goes to the Board. All works without these scripts too.

import { Board } from "./board.js";
import { all, complain, one, position } from "./dom.js";
import { cleared, tidied } from "./row.js";

const board = new Board();
const on = (type, listener) => document.addEventListener(type, listener);

on("submit", (event) => {
  if (!event.target.elements.version) return;
  event.preventDefault();
  board.submit(event.target, event.submitter?.name ?? "");
});

// Someone who types on past the last guess has not seen the result yet. Each tap that its pane of
// glass takes keeps the pane there for longer.
on("pointerdown", () => {
  for (const animation of one(".result") ? document.getAnimations() : []) {
    if (animation.animationName === "glass") animation.currentTime = 0;
  }
});

// A finger or a mouse presses a key as it goes down, since a touch that slides or overlaps another
// gives no click. A keyboard or a screen reader gives only a click, and one with no pointer to it.
const hadPointer = ({ detail, pointerType }) => detail > 0 && pointerType !== "";

on("pointerdown", ({ target, button }) => {
  if (target.dataset.key && !button) board.press(target.dataset.key);
});

on("click", (event) => {
  const { target, clientX } = event;
  if (target.dataset.key) {
    event.preventDefault();
    if (!hadPointer(event)) board.press(target.dataset.key);
  }
  if (target.type === "radio") complain(null);
  if (board.takesNotes && target.dataset.digit) board.mark(target.dataset.digit, position(target));
  if (target === board.input && hadPointer(event)) {
    const startsBefore = (tile) => tile.getBoundingClientRect().left <= clientX;
    board.tapTile(all(".entry b").findLastIndex(startsBefore));
  }
});

on("mousedown", (event) => {
  // The row keeps the focus.
  if (event.target.closest(".keypad")) event.preventDefault();
});

// What is typed in the row. A paste takes the row's place, as does a key once the row is selected.
on("beforeinput", (event) => {
  const { target, inputType, data } = event;
  const isErasing = inputType.startsWith("delete");
  if (target !== board.input || !event.cancelable || !(isErasing || data)) return;
  event.preventDefault();
  if (data?.length > 1 || hasSelection(target)) return board.replaceRow(data ?? "");
  const key = isErasing ? "erase" : tidied(data);
  if (key && key !== "-") board.press(key); // Spaces, commas and dashes only separate digits.
});

// The outlined tile is always selected, so it takes more than one.
const hasSelection = (field) => field.selectionEnd - field.selectionStart > 1;

// What cannot be stopped, such as a Japanese keyboard's composing, is read from the field after.
function readField({ target, isComposing }) {
  if (target === board.input && !isComposing) board.replaceRow(target.value);
}
on("input", readField);
on("compositionend", readField);
on("paste", ({ target }) => target.closest?.("input") || board.input?.focus());

// What a key does, or nothing if the browser is to deal with it.
function actionFor({ key, target }) {
  if (board.input && target.matches("body, .entry input, .tools > button")) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) return () => board.moveCaret((caret) => caret + step);
    if (key === "Escape" && !one("[data-closes][open]")) return () => board.escape();
    if (key === "Delete" && !hasSelection(target)) return () => board.edit(cleared);
  }
  if (target.matches("[type=text], select")) return null;
  if (key === "Enter" && target.matches("body, .counts")) {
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
