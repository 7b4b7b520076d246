// Selecting a card shows whatever the server marked `data-for` it: its panel, and its lit slots or targets.
// Scrap piles and a phone's drawers are selected in the same way.
const table = document.getElementById("table");
const mouse = matchMedia("(hover: hover)");

export function selected() {
  return table.firstElementChild.dataset.selected ?? "";
}

export function select(id) {
  table.firstElementChild.dataset.selected = id;
  for (const each of table.querySelectorAll("[data-select][aria-pressed]")) {
    each.setAttribute("aria-pressed", each.dataset.select === id);
    // Enlarged under the resting mouse, the card would hide the places that it has lit.
    each.toggleAttribute("data-no-zoom", each.dataset.select === id && mouse.matches);
  }
  for (const each of table.querySelectorAll("[data-for]")) each.hidden = each.dataset.for !== id;
}

table.addEventListener("click", (event) => {
  const card = event.target.closest("[data-select]");
  if (card) {
    const isPutDown = card.dataset.select === selected() && event.detail < 2;
    select(isPutDown ? "" : card.dataset.select);
    const byKeyboard = event.detail === 0;
    if (byKeyboard) table.querySelector(".spot[data-for]:not([hidden]), [data-for]:not([hidden]) .option")?.focus();
  } else if (!event.target.closest(".desk, .scrap-pile, .log-window, .spot") && !table.hasAttribute("data-busy")) {
    select("");
  }
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && select(""));

table.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "hint") return;
  const { hint, card } = target.firstElementChild.dataset;
  select(card);
  for (const each of table.querySelectorAll(`[name="option"][value="${hint}"]`)) each.classList.add("hinted");
  // On a phone the card's panel takes the place of the hint, so it repeats it.
  const reading = table.querySelector(`.detail[data-for="${card}"] .reading`);
  reading?.querySelector("[data-hint]")?.remove();
  reading?.prepend(target.firstElementChild.cloneNode(true));
});
