// Keys, on the screen and on the keyboard. Each goes to the row, the notes or the score.

import { button, element, one } from "./dom.js";
import { isMarking, markByKey, toggleMarking } from "./notes.js";
import { halfWidth } from "./row.js";

let row; // The row being typed, if there is one.
let counting; // Which count of a score the next digit gives.
const typedAhead = []; // Keys pressed while a guess was on its way.

export function addKeys(newRow) {
  [row, counting] = [newRow, "bulls"];
  const waiting = typedAhead.splice(0);
  if (!row) return;
  const key = (name, text = name, more = {}) =>
    button(text, () => press(name), { "data-key": name, tabindex: -1, ...more });
  const digits =
    row.symbols.length === 10 ? [...row.symbols.slice(1), row.symbols[0]] : row.symbols;
  one(".keypad").prepend(
    element("div", { class: "digits" }, ...digits.map((digit) => key(digit))),
    key("erase", "⌫", { "aria-label": "Delete" }),
  );
  one(".keypad").onmousedown = (event) => event.preventDefault(); // Leaves the focus in the row.
  row.input.onbeforeinput = onTyping;
  waiting.forEach(press);
}

function press(key) {
  row.input.focus({ preventScroll: true });
  if (isMarking() && key !== "erase") markByKey(key);
  else if (one(".sending")) typedAhead.push(key);
  else if (key === "erase") row.erase();
  else row.type(key);
}

// What is pasted or composed, and digits of other scripts, are left to the field itself.
function onTyping(event) {
  const typed = event.inputType === "insertText" ? halfWidth(event.data ?? "") : "";
  const erasing = event.inputType === "deleteContentBackward";
  if (!erasing && !/^[ -~]$/.test(typed)) return;
  event.preventDefault();
  if (erasing) press("erase");
  else if (!" ,-".includes(typed)) press(typed);
}

function typeCount(digit) {
  const choice = one(`[name=${counting}][value="${digit}"]`);
  if (!choice) return;
  choice.click();
  choice.focus({ preventScroll: true });
  counting = counting === "bulls" ? "cows" : "bulls";
}

document.addEventListener("keydown", (event) => {
  const { target } = event;
  const key = halfWidth(event.key ?? "");
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape" && isMarking()) toggleMarking();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (target === row?.input && step && isMarking()) row.choose(row.place + step);
  else if (target.matches("[type=text], select")) return;
  else if (key === "Enter" && !target.matches("a, button, summary, input"))
    one(".stage .controls .primary")?.click();
  else if (key === "Backspace" && row) press("erase");
  else if (key === "Backspace") counting = counting === "bulls" ? "cows" : "bulls";
  else if (/^\d$/.test(key)) (row ? press : typeCount)(key);
  else return;
  event.preventDefault();
});
document.addEventListener("paste", ({ target }) => target.closest?.("input") || row?.input.focus());
document.addEventListener("selectionchange", () => row?.draw());
