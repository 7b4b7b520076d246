// Selecting a card shows whatever the server marked `data-for` it: its panel, and its lit slots or targets.
const table = document.getElementById("table");

export function selected() {
  return table.querySelector('[data-select][aria-pressed="true"]')?.dataset.select ?? "";
}

export function select(id) {
  for (const each of table.querySelectorAll("[data-select][aria-pressed]")) each.ariaPressed = each.dataset.select === id;
  for (const each of table.querySelectorAll("[data-for]")) each.hidden = each.dataset.for !== id;
}

table.addEventListener("click", (event) => {
  const card = event.target.closest("[data-select]");
  if (card) {
    select(card.dataset.select === selected() ? "" : card.dataset.select);
    const first = table.querySelector(".spot[data-for]:not([hidden]), .detail:not([hidden]) .option");
    const byKeyboard = event.detail === 0;
    if (byKeyboard) first?.focus();
    table.querySelector(".detail:not([hidden])")?.scrollIntoView({ block: "nearest" });
  } else if (!event.target.closest(".sidebar, .spot")) {
    select("");
  }
});

// The second click of a double click may land on the next question's button.
table.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest('[name="option"]')) event.stopPropagation();
}, true);

document.addEventListener("keydown", ({ key }) => key === "Escape" && select(""));

table.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "hint") return;
  const { hint, card } = target.firstElementChild.dataset;
  select(card);
  for (const each of table.querySelectorAll(`[name="option"][value="${hint}"]`)) each.classList.add("hinted");
});
