// One press is one action, and it comes after the edits that are still on their way.
// One that a script sends is marked `data-once`.
// A control that is meant to be pressed again and again sits inside `data-repeats`.
import { isSaved, whenSaved } from "./outbox.js";
import { csrfToken } from "./requests.js";
import { toast } from "./toast.js";

const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 24;
const GIVE_UP_MS = 15000;
const LINK_WAITS_MS = 2000;
const busy = new WeakMap();
let isTouch = false;
let showing = Math.random();

function posts(control) {
  if (!control || control.closest("[data-repeats]")) return false;
  const form = control.type === "submit" && control.form;
  return control.matches("[hx-post], [data-once]") || form?.getAttribute?.("method") === "post" || form?.hasAttribute?.("hx-post");
}

// On a quick network, the second half of a double tap lands on whatever has taken the first one's place, even on
// the next page. A mouse counts its own clicks, but iOS does not count taps.
addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
addEventListener("click", (event) => {
  if (!event.detail) return; // From a key or a script.
  const { clientX: x, clientY: y } = event;
  const last = JSON.parse(sessionStorage.getItem("press"));
  const isSecondTap = last && isTouch && Date.now() - last.time < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_PIXELS;
  if (isSecondTap || (last && !isTouch && event.detail > 1)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    sessionStorage.setItem("press", JSON.stringify(posts(event.target.closest("button, a")) ? { time: Date.now(), x, y } : null));
  }
}, true);

function isBusy(element) {
  return Date.now() - (busy.get(element) ?? 0) < GIVE_UP_MS;
}

function mark(element, isWorking) {
  busy.set(element, isWorking ? Date.now() : 0);
  element.toggleAttribute("data-busy", isWorking);
  // A form that brings a download leaves its page in place.
  if (isWorking) setTimeout(() => isBusy(element) || element.removeAttribute("data-busy"), GIVE_UP_MS);
}

async function afterEdits(element, act) {
  mark(element, true);
  const reminder = setTimeout(toast, 1500, gettext("Waiting for your last changes to be saved…"));
  await whenSaved();
  clearTimeout(reminder);
  mark(element, false);
  act();
}

function stamp(form, name, value) {
  const field = form.querySelector(`input[name="${name}"]`) ?? form.appendChild(document.createElement("input"));
  Object.assign(field, { type: "hidden", name, value });
}

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  const question = submitter?.dataset.confirm ?? form.dataset.confirm;
  if (isBusy(form) || !isSaved() || (question && !confirm(question))) {
    event.preventDefault();
    if (!isBusy(form) && !isSaved()) afterEdits(form, () => form.requestSubmit(submitter));
    return;
  }
  stamp(form, "csrfmiddlewaretoken", csrfToken());
  stamp(form, "showing", showing);
  stamp(form, "visitor", document.body.dataset.visitor);
  if (form.target) showing = Math.random(); // It opens another tab, and this page stays in use.
  else mark(form, true);
});

addEventListener("htmx:confirm", (event) => {
  const { elt: element, verb, triggeringEvent: cause, issueRequest } = event.detail;
  const isPress = verb === "post" && ["click", "submit"].includes(cause?.type) && !element.closest("[data-repeats]");
  if (event.defaultPrevented || !isPress || (!isBusy(element) && isSaved())) return;
  event.preventDefault();
  if (!isBusy(element)) afterEdits(element, () => issueRequest());
});

addEventListener("htmx:beforeSend", ({ detail: { elt: element, requestConfig, xhr } }) => {
  if (requestConfig.verb !== "post" || !["click", "submit"].includes(requestConfig.triggeringEvent?.type)) return;
  mark(element, true);
  // An answer that leads elsewhere leaves this page in view for a while yet.
  xhr.addEventListener("loadend", () => mark(element, Boolean(xhr.getResponseHeader("HX-Redirect") ?? xhr.getResponseHeader("HX-Refresh"))));
});

// The next page may be made from what is being saved. If that takes long, its own outbox goes on with it.
addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="/"]:not([target])');
  if (!link || isSaved() || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const patience = new Promise((resume) => setTimeout(resume, LINK_WAITS_MS));
  Promise.race([whenSaved(), patience]).then(() => location.assign(link.href));
});

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  showing = Math.random();
  document.querySelectorAll("[data-busy]").forEach((element) => mark(element, false));
});
