// What every request carries, and how a failed one is shown.
import { toast } from "./toast.js";

const SIGNED_OUT = 401;

// The cookie may have changed since this page was made: two first pages that load at once each set their own.
export function csrfToken() {
  return document.cookie.match(/(?:^|; )shipyard_csrf=(\w+)/)?.[1] ?? "";
}

export function headers(more = {}) {
  return { "X-CSRFToken": csrfToken(), "X-Visitor": document.body.dataset.visitor, "HX-Request": "true", ...more };
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, headers());
  // Django would prefer a form's own token to the header.
  detail.formData.delete("csrfmiddlewaretoken");
});

export function report(status, type, text) {
  const failure = interpolate(gettext("That failed (error %s). Try again in a moment."), [status]);
  const message = type?.startsWith("text/plain") ? text : failure;
  if (status === SIGNED_OUT) halt(message);
  else toast(message, "bad");
}

// For a page that can do no more. What it showed may be private, so that goes.
export function halt(message) {
  const notice = document.getElementById("halted");
  if (!notice.hidden) return;
  notice.querySelector("p").textContent = message;
  notice.hidden = false;
  document.querySelector("main").hidden = true;
  document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
}

// Gives the answer's text, or null after a failure.
export async function get(url, values = {}, { quietly = false } = {}) {
  const address = new URL(url, location);
  for (const [name, value] of Object.entries(values)) address.searchParams.set(name, value);
  const response = await fetch(address, { headers: headers(), cache: "no-store" }).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (typeof text !== "string") return quietly || toast(gettext("The site cannot be reached."), "bad"), null;
  if (response.ok) return text;
  if (response.status === 404) halt(text);
  else if (!quietly || response.status === SIGNED_OUT) report(response.status, response.headers.get("Content-Type"), text);
  return null;
}

// On the request itself: a live update may replace the pressed button, whose events then reach nobody.
document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  const isPoll = target.hasAttribute("data-poll");
  xhr.addEventListener("load", () => {
    // What was being watched is gone, and the page's own address says so better than a poll that fails for ever.
    if (xhr.status === 404 && isPoll) location.reload();
    else if (xhr.status >= 400) report(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText);
  });
  xhr.addEventListener("error", () => {
    if (isPoll) toast(gettext("The site cannot be reached. Still trying…"), "bad");
    else toast(gettext("The site cannot be reached, so that was not done."), "bad");
  });
  xhr.addEventListener("timeout", () => {
    toast(gettext("The site did not answer, so that may not have been done. Try again."), "bad");
  });
});

// Replacing a button while it is being pressed would lose the click. The next poll catches up.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig?.elt.hasAttribute("data-poll") && detail.target.matches(":active")) detail.shouldSwap = false;
});
