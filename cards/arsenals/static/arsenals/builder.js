// A list's page. The server renders everything; this sends edits in order and keeps the parts in step.
import { refresh, send, whenRefreshed, workshop } from "./edits.js";
import { outdatePanels, showTab } from "./panels.js";
import "./notes.js";
import "./quick-add.js";

const { edit, undo, details } = workshop.dataset;
const undoButton = document.getElementById("undo");
const menu = workshop.querySelector(".menu");
let version = currentVersion();

function currentVersion() {
  return workshop.querySelector(".verdict").dataset.version;
}

function heldIn(section) {
  const rows = workshop.querySelectorAll(`[data-section="${section}"] > [data-card]`);
  return new Map([...rows].map(({ dataset }) => [dataset.card, Number(dataset.count)]));
}

// Search results learn their counts from the list, so an edit never has to fetch them again.
function markResults() {
  const [main, reserves] = [heldIn("main"), heldIn("reserves")];
  for (const result of workshop.querySelectorAll("#search [data-card]")) {
    const [held, reserved] = [main, reserves].map((counts) => counts.get(result.dataset.card) ?? 0);
    const { picked } = result.querySelector(".result-buttons").dataset;
    result.querySelector("output").value = picked ? `${held} of ${picked}` : reserved ? `${held} + ${reserved}` : held;
    result.classList.toggle("is-held", held > 0);
    result.classList.toggle("is-spent", held >= Number(picked));
  }
}

function update() {
  markResults();
  if (undoButton) undoButton.ariaDisabled = !workshop.querySelector("[data-can-undo]");
  if (version !== currentVersion()) outdatePanels();
  version = currentVersion();
}

workshop.addEventListener("click", ({ target }) => {
  const { action, format } = target.closest("button")?.dataset ?? {};
  if (action) send(edit, { action, card: target.closest("[data-card]").dataset.card });
  else if (format) details ? send(details, { format }) : refresh({ format });
  else if (target === undoButton) send(undo);
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".menu > summary")) menu.open = false;
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "grouping") {
    document.cookie = `grouping=${target.value}; path=/; max-age=31536000; samesite=lax`;
    refresh();
    outdatePanels();
  } else if ("detail" in target.dataset) {
    if (target.name === "name") {
      target.value = target.defaultValue = target.value.trim() || target.defaultValue;
      document.title = `${target.value} · Shipyard`;
    }
    send(details, { [target.name]: target.value });
  }
});

const CARD_KEYS = { "+": ["add", "add-reserve"], "-": ["remove", "remove-reserve"], r: ["add-reserve", "add-reserve"] };

document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (key === "Escape") menu.open = false;
  const isTyping = target.matches("textarea, select, input") && !(target.id === "quick-add" && !target.value);
  if (!edit || isTyping || altKey || target.closest("dialog")) return;
  const card = target.closest("[data-card]")?.dataset.card;
  if (ctrlKey || metaKey) {
    if (key !== "z" || shiftKey) return;
    send(undo);
  } else if (card && Object.hasOwn(CARD_KEYS, key)) {
    send(edit, { action: CARD_KEYS[key][target.closest('[data-section="reserves"]') ? 1 : 0], card });
  } else if (key === "a" && target.id !== "quick-add") {
    showTab("list");
    document.getElementById("quick-add").focus();
  } else {
    if (key === "/" && target.id !== "quick-add") showTab("find");
    return;
  }
  event.preventDefault();
});

// Another tab or device may have edited the list meanwhile, and Back may show a stored copy of this page.
if (edit) {
  addEventListener("focus", () => refresh());
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward") refresh();
  });
}
workshop.querySelector("#search")?.addEventListener("htmx:afterSwap", markResults);
whenRefreshed(update);
update();
