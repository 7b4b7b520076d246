// Sends edits through the outbox, and shows the list as the server has it.
import { isSaved, post, whenSaved } from "../js/outbox.js";
import { get } from "../js/requests.js";

export const workshop = document.getElementById("workshop");
const listeners = [];
let released = Promise.resolve();
let edits = 0;

export function whenRefreshed(listener) {
  listeners.push(listener);
}

// True if the edit was taken. If not, the page goes back to what is stored.
export async function send(url, values) {
  edits++;
  const answer = await post(url, values);
  await (answer ? show(answer) : refresh());
  return answer !== null;
}

export async function refresh(values, options) {
  await whenSaved();
  const before = edits;
  const answer = await get(workshop.dataset.overview, values, options);
  // An edit made meanwhile brings a later answer of its own.
  if (answer && edits === before) await show(answer);
}

// Another tab or device may have changed the list. The server answers only if it has.
export function catchUp() {
  if (!document.hidden && isSaved()) refresh({ seen: stored().updated }, { quietly: true });
}

export function stored() {
  return document.getElementById("stored").firstElementChild.dataset;
}

// Each element of the answer replaces the contents of the one with its id.
async function show(answer) {
  await released;
  const refocus = rememberFocus();
  for (const part of document.createRange().createContextualFragment(answer).children) {
    document.getElementById(part.id).replaceChildren(...part.childNodes);
  }
  refocus();
  listeners.forEach((listener) => listener());
}

// The focus goes back to the same control or, if its row has gone, to the row that took its place.
function rememberFocus() {
  const focused = document.activeElement;
  const row = focused.closest(".workshop-list [data-card]");
  const section = row?.parentNode.dataset.section;
  const rows = () => [...workshop.querySelectorAll(section ? `[data-section="${section}"] > li` : ".findings > [data-card]")];
  const rank = rows().indexOf(row);
  return () => {
    if (focused.isConnected) return;
    const heir = rows().find(({ dataset }) => dataset.card === row?.dataset.card) ?? rows()[rank] ?? rows().at(-1);
    const control = row ? (heir?.querySelector(`[data-action="${focused.dataset.action}"]`) ?? heir?.querySelector("a, button")) : document.getElementById(focused.id);
    (control ?? document.getElementById("undo"))?.focus({ preventScroll: true });
  };
}

// A button that is replaced between press and release gets no click, so answers wait while one is held.
workshop.querySelector(".workshop-list").addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("a, button")) return;
  released = new Promise((resolve) => {
    for (const name of ["click", "pointercancel"]) addEventListener(name, () => setTimeout(resolve), { once: true });
    setTimeout(resolve, 600);
  });
});
