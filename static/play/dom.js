// Finding and making elements, and speaking to the person.

export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const position = (child) => [...child.parentNode.children].indexOf(child);
// Names a played row by its side and its place: "2 0".
export const identity = (turn) => `${turn.dataset.side} ${position(turn)}`;

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(text, onclick, attributes = {}) {
  return Object.assign(element("button", { type: "button", ...attributes }, text), { onclick });
}

export function announce(text) {
  one("#announcer").textContent = text;
}

// Says why, beside the row that is being played. Without a text, takes back what was said.
export function complain(text, place = one(".current")) {
  one(".error", place)?.remove();
  if (!text) return;
  const reason = element("p", { class: "error", role: "alert" }, text);
  place.append(reason);
  reason.scrollIntoView({ block: "nearest" });
}
