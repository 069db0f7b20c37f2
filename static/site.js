// On every page: a form is sent once, Back shows things as they stand, and the day is local.

import { forgetOthersNotes, HISTORY, recall, remember } from "./memory.js";

export const PATIENCE_MS = 10_000;
const REST_MS = 500;
const COOKIE_SECONDS = 400 * 24 * 60 * 60; // The most that browsers allow.

// On a slow server the page stays for a while after its form has gone.
const onTheirWay = new WeakSet();

function setBusy(form, busy) {
  if (busy) onTheirWay.add(form);
  else onTheirWay.delete(form);
  form.ariaBusy = busy ? "true" : null;
}

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (onTheirWay.has(form)) return event.preventDefault();
  setBusy(form, true);
  setTimeout(() => setBusy(form, false), PATIENCE_MS);
});

// The second tap of a pair would undo a switch, so a switch rests for a moment.
const switchedAt = new WeakMap();
function restSwitch(event) {
  const control = event.detail && event.target.closest("summary, [aria-pressed]");
  if (!control) return;
  if (event.timeStamp - switchedAt.get(control) < REST_MS) {
    event.preventDefault();
    event.stopPropagation();
  } else switchedAt.set(control, event.timeStamp);
}
addEventListener("click", restSwitch, { capture: true });

// A fold-out opens and closes without a script. With one, it also comes into view, and Escape
// closes it. So does a tap elsewhere, if it lies over the page.
const closeAll = (kind, but) => {
  for (const open of document.querySelectorAll(`${kind}[open]`)) open.open = open.contains(but);
};
addEventListener("click", ({ target }) => {
  closeAll("[data-closes]", target);
  const opened = target.closest("summary")?.parentNode;
  if (opened && !opened.open) setTimeout(() => bringIntoView(opened));
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  document.activeElement.closest("details[open]")?.querySelector("summary").focus();
  closeAll("details", null);
});

function bringIntoView(details) {
  for (const part of [details.lastElementChild, details]) part.scrollIntoView({ block: "nearest" });
}

if (navigator.standalone) import("./saving.js");

// A refused form is the answer to a POST. This makes it a plain address in the history.
history.replaceState(history.state, "", location.href);

// The page may be of a history that has been signed out, so none of it shows meanwhile.
function drawAfresh() {
  document.body.hidden = true;
  location.reload();
}

// Over plain HTTP, Safari keeps a page for Back although the server said not to.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) drawAfresh();
});

// When one tab signs in or out, the others follow. One that was asleep does so as it wakes.
function followOtherTabs() {
  if ((recall("history") ?? HISTORY) !== HISTORY) drawAfresh();
}
if (HISTORY) {
  remember("history", HISTORY);
  // While it is signed in, the browser has a second history set aside.
  if (!("signedIn" in document.documentElement.dataset)) forgetOthersNotes();
  addEventListener("storage", followOtherTabs);
  document.addEventListener("visibilitychange", followOtherTabs);
}

// The daily puzzle changes at the player's own midnight, so the server needs their time zone.
const zone = `zone=${-new Date().getTimezoneOffset()}`;
const knowsZone = () => document.cookie.split("; ").includes(zone);
const knewZone = knowsZone();
// biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS, which a class may lack.
document.cookie = `${zone}; path=/; max-age=${COOKIE_SECONDS}; samesite=lax`;
export const zoneIsNew = !knewZone && knowsZone();
