// Shows a game that the computer has already played, one guess at a time.

import { recall, remember } from "../memory.js";
import { all, announce, button, element, identity, one, position } from "./dom.js";

const PAUSE_MS = 1200;
const TOPIC = `seen ${location.pathname}`;

class Playback {
  turns = all("[data-guess]").sort((first, second) => position(first) - position(second));
  shown = 0; // How many of the turns can be seen.
  playing = true;
  timer = setInterval(() => this.showUpTo(this.shown + 1), PAUSE_MS);

  constructor() {
    const back = button("Back", () => this.step(-1));
    const next = button("Next", () => this.step(1), { class: "primary" });
    const skip = button("Skip", () => this.finish());
    this.steps = element("div", { class: "steps" }, back, next, skip);
    one(".ending").prepend(this.steps);
    this.draw();
    next.focus({ preventScroll: true });
  }

  step(by) {
    clearInterval(this.timer);
    this.showUpTo(Math.max(0, this.shown + by));
  }

  showUpTo(count) {
    if (count > this.turns.length) return this.finish();
    this.shown = count;
    this.draw();
    if (!count) return;
    this.turns[count - 1].scrollIntoView({ block: "nearest" });
    announce(describe(this.turns[count - 1]));
  }

  finish() {
    clearInterval(this.timer);
    this.shown = this.turns.length;
    this.playing = false;
    this.steps.remove();
    this.draw();
    remember(TOPIC, true);
    one(".result h2").focus({ preventScroll: true });
    one(".result").scrollIntoView({ block: "nearest" });
    announce(one("#news").textContent);
  }

  draw() {
    const { turns, shown, playing } = this;
    one("#game").classList.toggle("playing", playing);
    turns.forEach((turn, number) => {
      turn.classList.toggle("waiting", number >= shown);
      turn.classList.toggle("fresh", number === shown - 1);
      turn.ariaHidden = number >= shown ? "true" : null;
    });
    const lessons = turns.slice(0, shown).map((turn) => one(`[data-after="${identity(turn)}"]`));
    const latest = playing && lessons.findLast(Boolean);
    for (const lesson of all(".lesson")) lesson.hidden = lesson !== latest;
    one("#turn").textContent = position(turns[Math.max(0, shown - 1)]) + 1;
  }
}

function describe(turn) {
  const name = one("h2", turn.closest(".board")).textContent;
  const score = one("[role=img]", turn).getAttribute("aria-label");
  const left = one(".left", turn).textContent;
  return `${name} guessed ${[...turn.dataset.guess].join(" ")}: ${score}. ${left}`;
}

function offerPlayback(event) {
  if (!one(".result")) return;
  Object.assign(one("#watch"), { hidden: false, onclick: () => new Playback() });
  if (recall(TOPIC) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  event?.preventDefault();
  new Playback();
}

offerPlayback();
document.addEventListener("redrawn", offerPlayback);
