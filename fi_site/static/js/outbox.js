// Edits on their way to the server. Each is kept in the browser until it has arrived, so it outlives a lost
// connection and a closed page. The server takes each once, and in order (fi_site/receipts).
import { headers, report } from "./requests.js";

const PREFIX = "outbox ";
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
const TIMEOUT_MS = 20000;
const PAUSES_MS = [500, 1000, 2000, 5000];
const [ALREADY_DONE, SIGNED_OUT] = [208, 401];
const TRY_AGAIN = [425, 502, 503, 504];
const STATES = {
  saved: gettext("Every change is saved"),
  typing: gettext("Press Enter to save"),
  saving: gettext("Saving…"),
  retrying: gettext("Not saved yet. Trying again…"),
  refused: gettext("The last change was not saved"),
};
const { visitor } = document.body.dataset;
const waiting = [];
let queue = Promise.resolve();

export const outbox = new EventTarget();
export const isSaved = () => !waiting.length;

export async function whenSaved() {
  while (waiting.length) await queue;
}

// Gives the answer's text: empty if the edit had arrived already, and null if it was refused, which is shown.
export function post(url, values = {}) {
  const id = `${Date.now()} ${performance.now().toFixed(3).padStart(15, "0")} ${Math.random()}`;
  const edit = { id, visitor, url, body: String(new URLSearchParams(values)) };
  remember((storage) => storage.setItem(PREFIX + id, JSON.stringify(edit)));
  return enqueue(edit);
}

// Without storage, as in some private windows, edits are still retried while the page is open.
function remember(change) {
  try {
    return change(localStorage);
  } catch {}
}

export function announce(state) {
  for (const line of document.querySelectorAll("[data-save-state]")) {
    line.textContent = STATES[state];
    line.dataset.saveState = state;
  }
  outbox.dispatchEvent(new CustomEvent("state", { detail: state }));
}

function enqueue(edit) {
  waiting.push(edit);
  announce("saving");
  queue = queue.then(() => deliver(edit));
  return queue;
}

function send({ id, url, body }, after) {
  const ours = { "Content-Type": "application/x-www-form-urlencoded", "X-Once": id, ...(after && { "X-After": after.id }) };
  // Browsers keep only 64 kB of requests alive past their page.
  const keepalive = body.length < 20000;
  return fetch(url, { method: "POST", body, headers: headers(ours), keepalive, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

async function deliver(edit) {
  for (let attempt = 0; ; attempt++) {
    const response = await send(edit).catch(() => null);
    const text = await response?.text().catch(() => null);
    if (typeof text === "string" && !TRY_AGAIN.includes(response.status)) {
      waiting.shift();
      // Kept for when its writer signs in again.
      if (response.status !== SIGNED_OUT) remember((storage) => storage.removeItem(PREFIX + edit.id));
      if (!response.ok) report(response.status, response.headers.get("Content-Type"), text);
      announce(!response.ok ? "refused" : waiting.length ? "saving" : "saved");
      return !response.ok ? null : response.status === ALREADY_DONE ? "" : text;
    }
    announce("retrying");
    await new Promise((resume) => setTimeout(resume, PAUSES_MS[attempt] ?? PAUSES_MS.at(-1)));
  }
}

// iOS gives no warning before it closes a page, but does hide it first.
function sendAllNow() {
  outbox.dispatchEvent(new Event("leaving"));
  waiting.forEach((edit, place) => place && send(edit, waiting[place - 1]).catch(() => {}));
  if (waiting.length) send(waiting[0]).catch(() => {});
}

function takeUpLeftovers() {
  const keys = remember((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX))) ?? [];
  for (const key of keys.sort()) {
    const edit = JSON.parse(localStorage.getItem(key));
    if (!edit || Date.now() - parseInt(edit.id) > KEPT_MS) localStorage.removeItem(key);
    else if (edit.visitor === visitor) enqueue(edit);
  }
  if (waiting.length) whenSaved().then(() => outbox.dispatchEvent(new Event("elsewhere")));
}

addEventListener("pagehide", sendAllNow);
document.addEventListener("visibilitychange", () => document.hidden && sendAllNow());
addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(PREFIX) && !newValue) outbox.dispatchEvent(new Event("elsewhere"));
});
takeUpLeftovers();
