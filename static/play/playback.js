// Shows a game that the computer has already played, one guess at a time.

import { recall, remember } from "../memory.js";
import { all, announce, button, element, one, position } from "./dom.js";

const PAUSE_MS = 1200;
const TOPIC = `seen ${location.pathname}`;

function addPlayback() {
  if (!one(".result")) return;
  one(".result .actions").append(button("Watch again", playBack, { "data-once": "" }));
  if (!recall(TOPIC) && !matchMedia("(prefers-reduced-motion: reduce)").matches) playBack();
}

function describe(turn) {
  const name = one("h2", turn.closest(".board")).textContent;
  const [score, left] = [
    one("[role=img]", turn).getAttribute("aria-label"),
    one(".left", turn).textContent,
  ];
  return `${name} guessed ${[...turn.dataset.guess].join(" ")}: ${score}. ${left}`;
}

function playBack() {
  const turns = all("[data-guess]").sort((first, second) => position(first) - position(second));
  const timer = setInterval(() => showUpTo(shown + 1), PAUSE_MS);
  const byHand = (step) => () => {
    clearInterval(timer);
    showUpTo(Math.max(0, shown + step));
  };
  const next = button("Next", byHand(1), { class: "primary" });
  const skip = button("Skip", finish, { "data-once": "" });
  const steps = element("div", { class: "controls steps" }, button("Back", byHand(-1)), next, skip);
  let shown;

  function reveal(count) {
    shown = count;
    turns.forEach((turn, number) => {
      turn.classList.toggle("waiting", number >= count);
      turn.classList.toggle("fresh", number === count - 1);
      turn.ariaHidden = number >= count ? "true" : null;
    });
    one("#turn").textContent = position(turns[Math.max(0, count - 1)]) + 1;
  }

  function showUpTo(count) {
    if (count > turns.length) return finish();
    reveal(count);
    next.toggleAttribute("data-once", count === turns.length); // The result will be under it.
    if (count) announce(describe(turns[count - 1]));
  }

  function finish() {
    clearInterval(timer);
    reveal(turns.length);
    remember(TOPIC, true);
    steps.remove();
    one("#game").classList.remove("playing");
    one(".result h2").focus({ preventScroll: true });
    announce(one("#news").textContent);
  }

  reveal(0);
  one("#game").classList.add("playing");
  one(".stage").append(steps);
  next.focus({ preventScroll: true });
}

addPlayback();
document.addEventListener("redrawn", addPlayback);
