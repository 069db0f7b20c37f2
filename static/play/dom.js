// Making and locating elements, and speaking to screen readers.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(text, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, text);
}

export function position(child) {
  return [...child.parentNode.children].indexOf(child);
}

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}
