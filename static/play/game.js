// Sends moves without leaving the page, so that focus stays put and a screen reader hears the reply.
// The server draws everything; these modules only add to forms that work without them.

import { announce, element, position } from "./dom.js";
import { addKeypad } from "./keypad.js";
import { addNotepad } from "./notepad.js";
import { playBack } from "./playback.js";
import { addCopyButton } from "./share.js";

const OFFLINE = "The server did not answer. Check your connection and try again.";
const table = () => document.getElementById("game");

function enhance(game) {
  addKeypad(game);
  addNotepad(game);
  addCopyButton(game);
  return playBack(game);
}

async function send(form, submitter) {
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  try {
    const response = await fetch(form.action, { method: "POST", body, headers: { Prefer: "return=representation" } });
    return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return null;
  }
}

function complain(form, text) {
  for (const old of form.querySelectorAll(".error")) old.remove();
  form.prepend(element("p", { className: "error", role: "alert" }, text));
}

// The draft is whatever was typed that the server has not played.
function show(game, draft) {
  const before = new Set([...table().querySelectorAll("[data-guess]")].map(identity));
  for (const row of game.querySelectorAll("[data-guess]")) {
    row.classList.toggle("fresh", !before.has(identity(row)));
  }
  const input = game.querySelector("#guess:not([aria-invalid])");
  if (input && draft) input.value = draft;
  input?.removeAttribute("aria-describedby"); // The announcer says this from now on.
  const focus = game.querySelector(".result h2") ?? game.querySelector("[autofocus]");
  for (const control of game.querySelectorAll("[autofocus]")) control.autofocus = false;
  table().replaceWith(game);
  if (enhance(game)) return;

  const hint = game.querySelector("#hints li:last-child");
  focus?.focus();
  if (focus?.type === "text") focus.selectionStart = focus.value.length;
  hint?.scrollIntoView({ block: "nearest" });
  // An alert speaks for itself.
  announce(game.querySelector("[role=alert]") ? "" : (hint ?? game.querySelector("#news")).textContent);
}

function identity(row) {
  return `${row.dataset.side} ${position(row)}`;
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.elements.version) return;
  event.preventDefault();
  if (table().ariaBusy) return;
  table().ariaBusy = "true";
  const input = form.elements.guess;
  const sent = submitter?.name === "hint" ? "" : input?.value;
  const page = await send(form, submitter);
  table().ariaBusy = null;
  const game = page?.getElementById("game");
  if (game) show(game, input?.value.startsWith(sent) && input.value.slice(sent.length));
  else complain(form, page?.querySelector("[role=alert]")?.textContent ?? OFFLINE);
});

enhance(table());
