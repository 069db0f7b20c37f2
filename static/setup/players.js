// Describes only the players that are chosen.

document.addEventListener("change", () => {
  const chosen = [...document.querySelectorAll(".seats select")].map((select) => select.value);
  for (const about of document.querySelectorAll("[data-player]")) {
    about.hidden = !chosen.includes(about.dataset.player);
  }
});
