// Sends a move without leaving the page, and hands over the board that comes back.

import { PATIENCE_MS } from "../site.js";
import { complain, one } from "./dom.js";

const OFFLINE = "The server did not answer. Check your connection and send it again.";
const SLOW = "No answer yet. You can wait, or send it again.";

async function post(form, body) {
  try {
    const headers = { Prefer: "return=representation" };
    const response = await fetch(form.action, { method: "POST", body, headers });
    return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return null;
  }
}

export async function send(form, submitter, show) {
  if (one("form[aria-busy]")) return;
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  const place = one(".current", form) ?? form;
  const setBusy = (busy) => {
    form.ariaBusy = busy ? "true" : null;
    form.classList.toggle("sending", busy && !body.has("hint"));
  };
  const giveUp = (reason) => {
    setBusy(false);
    form.dataset.unanswered = body;
    complain(reason, place);
  };
  const again = form.dataset.unanswered === String(body);
  complain(null, place);
  setBusy(true);
  const timer = setTimeout(() => form.isConnected && giveUp(SLOW), PATIENCE_MS);
  const page = await post(form, body);
  clearTimeout(timer);
  if (!form.isConnected) return; // The same move, sent twice, has had its answer.
  const game = page?.getElementById("game");
  if (!game) return giveUp(page?.querySelector("[role=alert]")?.textContent ?? OFFLINE);
  if (again) one(".stale", game)?.remove(); // The first try had landed after all.

  // The row keeps whatever is in it that the server has not played.
  const [typed, field] = [form.elements.guess?.value, one("#guess", game)];
  if (field && typed !== undefined && (body.has("hint") || typed !== body.get("guess")))
    field.value = typed;
  show(game);
}
