// Shows a game that the computer has already played one guess at a time, the first time it is seen.

import { announce, button, position } from "./dom.js";
import { recall, remember } from "./memory.js";

const PAUSE_MS = 1100;

function inOrderOfPlay(game) {
  return [...game.querySelectorAll("[data-guess]")].sort((one, other) => position(one) - position(other));
}

function describe(row) {
  const name = row.closest(".board").querySelector("h2").textContent;
  return `${name} guessed ${[...row.dataset.guess].join(" ")}: ${row.querySelector(".marks").ariaLabel}.`;
}

// Returns whether it has taken over the page.
export function playBack(game) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!("playback" in game.dataset) || calm || recall("seen")) return false;
  const waiting = inOrderOfPlay(game);
  const skip = button("Skip to the end", finish, { className: "wide skip-playback" });
  const timer = setInterval(() => (waiting.length ? announce(describe(reveal())) : finish()), PAUSE_MS);

  function reveal() {
    const row = waiting.shift();
    row.classList.replace("waiting", "fresh");
    row.ariaHidden = null;
    return row;
  }

  function finish() {
    clearInterval(timer);
    while (waiting.length) reveal();
    remember("seen", true);
    skip.remove();
    game.classList.remove("playing");
    game.querySelector(".result h2").focus();
    announce(game.querySelector("#news").textContent);
  }

  for (const row of waiting) {
    row.classList.remove("fresh");
    row.classList.add("waiting");
    row.ariaHidden = "true";
  }
  game.classList.add("playing");
  game.querySelector(".boards").after(skip);
  skip.focus({ preventScroll: true });
  return true;
}
