// One request at a time, in the order asked for: no quick click is dropped, and no answer overtakes another.
export const workshop = document.getElementById("workshop");
const listeners = [];
let queue = Promise.resolve();
let unsaved = 0;
let released = Promise.resolve();

export function whenRefreshed(listener) {
  listeners.push(listener);
}

// Gives the answer's text, or null after a failure, which the site shows as it does for any htmx request.
export function request(method, url, values = {}) {
  const weight = method === "POST" ? 1 : 0;
  unsaved += weight;
  queue = queue.then(async () => {
    let answer = null;
    const handler = (source, { xhr }) => {
      if (xhr.status === 200) answer = xhr.responseText;
      else htmx.trigger(source, "htmx:responseError", { xhr });
    };
    await htmx.ajax(method, url, { source: workshop, values, handler }).catch(() => {});
    unsaved -= weight;
    return answer;
  });
  return queue;
}

export async function send(url, values) {
  return show(await request("POST", url, values));
}

export async function refresh(values) {
  return show(await request("GET", workshop.dataset.overview, values));
}

// Each element of the answer replaces the contents of the one with its id.
async function show(answer) {
  if (answer === null) return false;
  await released;
  const refocus = rememberFocus();
  for (const part of document.createRange().createContextualFragment(answer).children) {
    document.getElementById(part.id).replaceChildren(...part.childNodes);
  }
  refocus();
  listeners.forEach((listener) => listener());
  return true;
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

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

// Leaving by a link, say to Print, waits for the last edits instead of asking.
workshop.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="/"]');
  if (!link || !unsaved || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  queue.then(() => location.assign(link.href));
});

// So does starting a game, which is dealt from the saved list.
workshop.querySelector(".quick-play")?.addEventListener("submit", (event) => {
  if (!unsaved) return;
  event.preventDefault();
  queue.then(() => event.target.requestSubmit(event.submitter));
});
