// A list's page. The server renders everything; this sends edits in order and keeps the parts in step.
import { announce, isSaved, outbox } from "../js/outbox.js";
import { catchUp, refresh, send, stored, whenRefreshed, workshop } from "./edits.js";
import { outdatePanels, showTab } from "./panels.js";
import "./notes.js";
import "./quick-add.js";

const POLL_MS = 10000;
const { edit, undo, details } = workshop.dataset;
const undoButton = document.getElementById("undo");
const nameBox = workshop.querySelector('[data-detail][name="name"]');
let { version, limit, notes } = stored();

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
    result.querySelector("output").value = picked ? interpolate(gettext("%(held)s of %(picked)s"), { held, picked }, true) : reserved ? `${held} + ${reserved}` : held;
    result.classList.toggle("is-held", held > 0);
    result.classList.toggle("is-spent", held >= Number(picked));
  }
}

function update() {
  markResults();
  if (version !== stored().version || notes !== stored().notes) outdatePanels();
  ({ version, notes } = stored());
  if (!edit) return;
  if (limit !== stored().limit) location.reload(); // The search itself is another.
  const { undoes, name, visibility } = stored();
  undoButton.setAttribute("aria-disabled", !undoes);
  undoButton.title = undoes ? interpolate(gettext("Undo: %(edit)s (Ctrl+Z)"), { edit: undoes }, true) : gettext("Nothing to undo");
  undoButton.querySelector("span").textContent = undoes && interpolate(gettext(": %(edit)s"), { edit: undoes }, true);
  if (!isSaved()) return;
  document.querySelector(`[data-detail][value="${visibility}"]`).checked = true;
  if (nameBox.value === nameBox.defaultValue) nameBox.value = nameBox.defaultValue = name;
  document.title = `${name} · Shipyard`;
}

// With edits on their way, the button cannot yet name the last of them, which is the one meant.
function takeBack() {
  send(undo, isSaved() ? { version: stored().undoable } : {});
}

function addAll({ url, q, inside }, copies) {
  send(url, { q, inside, copies });
}

function rename() {
  const name = nameBox.value.trim() || nameBox.defaultValue;
  const isNew = name !== nameBox.defaultValue;
  nameBox.value = nameBox.defaultValue = name;
  if (isNew) send(details, { name });
}

workshop.addEventListener("click", ({ target }) => {
  const { action, format, copies } = target.closest("button")?.dataset ?? {};
  if (action) send(edit, { action, card: target.closest("[data-card]").dataset.card });
  else if (copies) addAll(target.closest(".pool-tools").dataset, copies);
  else if (format) details ? send(details, { format }) : refresh({ format });
  else if (target.closest("#undo")) takeBack();
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "grouping") {
    document.cookie = `grouping=${target.value}; path=/; max-age=31536000; samesite=lax`;
    refresh();
    outdatePanels();
  } else if (target === nameBox) {
    rename();
  } else if ("detail" in target.dataset) {
    send(details, { [target.name]: target.value });
  }
});

const CARD_KEYS = { "+": ["add", "add-reserve"], "-": ["remove", "remove-reserve"], r: ["add-reserve", "add-reserve"] };

document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const isTyping = target.matches("textarea, select, input") && !(target.id === "quick-add" && !target.value);
  if (!edit || isTyping || altKey || target.closest("dialog")) return;
  const card = target.closest("[data-card]")?.dataset.card;
  if (ctrlKey || metaKey) {
    if (key !== "z" || shiftKey) return;
    takeBack();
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

if (edit) {
  for (const name of ["focus", "pageshow", "online"]) addEventListener(name, catchUp);
  document.addEventListener("visibilitychange", catchUp);
  workshop.querySelector('[data-opens="share"]').addEventListener("click", catchUp);
  document.getElementById("share-name")?.addEventListener("change", ({ target }) => {
    nameBox.value = target.value;
    rename();
  });
  setInterval(catchUp, POLL_MS);
  outbox.addEventListener("elsewhere", catchUp);
  outbox.addEventListener("leaving", rename);
  nameBox.addEventListener("input", () => announce("typing"));
  nameBox.addEventListener("blur", () => isSaved() && announce("saved"));
}
workshop.querySelector("#search")?.addEventListener("htmx:afterSwap", markResults);
whenRefreshed(update);
update();
