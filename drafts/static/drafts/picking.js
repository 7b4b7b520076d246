// Select, then confirm. A selection belongs to one pick, so a late tap finds nothing to confirm in the next packet.
const root = document.querySelector(".draft");
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
let selection = {};
let shownNumber = packet()?.dataset.number;

function packet() {
  return document.getElementById("packet");
}

function cards() {
  return [...root.querySelectorAll('[name="place"]')];
}

function cardAt(place) {
  return cards().find((card) => card.value === place);
}

function show(card) {
  card.checked = true;
  selection = { number: packet().dataset.number, place: card.value };
  const reading = card.closest("label").querySelector(":scope > template").content.cloneNode(true);
  root.querySelector(".draft-reading").replaceChildren(reading);
  document.getElementById("confirm").disabled = false;
}

function select(card) {
  card?.focus();
  card?.click();
}

// Reconnecting draws the packet again, and a reload knows only what the server was told.
function restoreSelection() {
  const isOurs = selection.number === packet()?.dataset.number;
  const stored = root.querySelector("[data-selected]")?.dataset.selected;
  const card = cardAt(isOurs ? selection.place : stored);
  if (!card || card.checked) return;
  show(card);
  if (card.value !== stored) card.dispatchEvent(new Event("change", { bubbles: true }));
}

function followDraft() {
  const number = packet()?.dataset.number;
  const stage = document.getElementById("stage");
  if (number !== shownNumber && stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
  shownNumber = number;
  restoreSelection();
  document.getElementById("onward")?.click();
}

root.addEventListener("live:update", followDraft);
root.addEventListener("change", ({ target }) => target.name === "place" && show(target));

// Without a clock, the server has no use for a selection.
root.addEventListener("htmx:confirm", (event) => {
  if (event.target.matches("#packet > [hx-trigger]") && !root.querySelector(".draft-clock")) event.preventDefault();
});

root.addEventListener("htmx:afterSwap", ({ target }) => {
  const flag = target.id === "suggestion" && target.firstElementChild;
  const card = flag && cardAt(flag.dataset.place);
  if (!card) return;
  root.querySelector(".draft-card .draft-flag")?.remove();
  card.closest("label").append(flag);
  card.scrollIntoView({ block: "nearest" });
  card.click();
});

document.addEventListener("keydown", (event) => {
  const isFree = event.target === document.body || event.target.name === "place";
  if (!packet() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^\d$/.test(event.key)) {
    select(cards()[(Number(event.key) + 9) % 10]);
  } else if (event.key in ARROWS && event.target.name !== "place" && !event.target.matches("input, #seats")) {
    const at = cards().findIndex((card) => card.checked);
    select(cards().at(at < 0 ? 0 : (at + ARROWS[event.key]) % cards().length));
  } else if (event.key === "Enter" && isFree) {
    if (!event.repeat) document.getElementById("confirm").click();
  } else {
    return;
  }
  event.preventDefault();
});

const nickname = document.getElementById("nickname");
if (nickname) nickname.value ||= root.dataset.nickname;
restoreSelection();
