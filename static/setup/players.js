// Describes only the players that are chosen.

function describe() {
  const chosen = [...document.querySelectorAll(".seats select")].map((select) => select.value);
  for (const about of document.querySelectorAll("[data-player]")) {
    about.hidden = !chosen.includes(about.dataset.player);
  }
}

document.addEventListener("change", describe);
// After Back, the browser fills the form in again and tells nobody.
addEventListener("pageshow", () => setTimeout(describe));
