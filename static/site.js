// On every page: a button acts once, Back never asks to send a form again, and the day is local.

import { recall, remember } from "./memory.js";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
const MOUSE_PX = 5;
export const PATIENCE_MS = 10_000;

// The second tap of a pair may land on another button, or on the next page.
addEventListener(
  "click",
  (event) => {
    const { clientX: x, clientY: y } = event;
    const first = recall("tap");
    const soon =
      first && Math.abs(Date.now() - first.time) < DOUBLE_TAP_MS * Math.min(event.detail || 1, 2);
    const reach = matchMedia("(pointer: coarse)").matches ? FINGER_PX : MOUSE_PX;
    if (soon && Math.hypot(x - first.x, y - first.y) < reach) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const acts = event.target.closest("button:not([type=button]), [data-once]");
      remember("tap", acts && { time: Date.now(), x, y });
    }
  },
  true,
);
addEventListener("input", () => remember("tap", null));
addEventListener(
  "keydown",
  ({ key }) => ["Enter", " "].includes(key) || remember("tap", null),
  true,
);

// On a slow server the page stays for a while after its form has gone.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.ariaBusy) return event.preventDefault();
  const release = () => (form.ariaBusy = null);
  form.ariaBusy = "true";
  setTimeout(release, PATIENCE_MS);
  addEventListener("pagehide", release, { once: true });
});

// A refused form is the answer to a POST. This makes it a plain address in the history.
history.replaceState(history.state, "", location.href);

// The daily puzzle changes at the player's own midnight, so the server needs their time zone.
const zone = `zone=${-new Date().getTimezoneOffset()}`;
const knowsZone = () => document.cookie.split("; ").includes(zone);
const knewZone = knowsZone();
document.cookie = `${zone}; path=/; max-age=34560000; samesite=lax`;
export const zoneIsNew = !knewZone && knowsZone();
