// Entering a move: an on-screen keypad for codes, and digit keys that work wherever focus is.

import { button, element } from "./dom.js";

const codeInput = () => document.querySelector("#guess, #secret");

export function addKeypad(game) {
  const input = codeInput();
  if (!input) return;
  const { symbols, length } = input.dataset;
  const digits = () => [...input.value].filter((char) => symbols.includes(char));
  const mirror = () => {
    game.querySelectorAll(".next b").forEach((tile, place) => (tile.textContent = digits()[place] ?? ""));
  };
  const key = (text, edit, properties) => {
    const press = () => {
      input.value = edit();
      mirror();
    };
    return button(text, press, { tabIndex: -1, ...properties });
  };
  const keys = [...symbols].map((symbol) =>
    key(symbol, () => input.value + (digits().length < length ? symbol : ""), { value: symbol }),
  );
  const erase = key("⌫", () => input.value.slice(0, -1), { ariaLabel: "Delete", className: "erase" });
  const keypad = element("div", { className: "keypad", role: "group", ariaLabel: "Keypad" }, ...keys, erase);
  keypad.onmousedown = (event) => event.preventDefault(); // Leaves the focus in the input.
  input.closest(".entry").after(keypad);
  input.inputMode = "none"; // A phone's own keyboard would cover the board.
  input.oninput = mirror;
  mirror();
}

// A digit picks the bulls, and the next one the cows.
function typeScore(digit, focused) {
  const name = focused.name === "bulls" && focused.checked ? "cows" : "bulls";
  const choice = document.querySelector(`[name=${name}][value="${digit}"]`);
  choice?.click();
  choice?.focus();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!/^\d$/.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("[type=text], select")) return;
  if (codeInput()) codeInput().focus();
  else typeScore(key, target);
});
