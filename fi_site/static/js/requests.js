// What every request carries, and how a failed one is shown.
import { toast } from "./toast.js";

const SIGNED_OUT = 401;

export function headers(more = {}) {
  return { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true", ...more };
}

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

document.addEventListener("htmx:responseError", ({ target, detail: { xhr } }) => {
  // What was being watched is gone, and the page's own address says so better than a poll that fails for ever.
  if (xhr.status === 404 && target.hasAttribute("data-poll")) location.reload();
  else report(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText);
});

document.addEventListener("htmx:sendError", ({ target }) => {
  const isPoll = target.hasAttribute("data-poll");
  if (isPoll) toast(gettext("The site cannot be reached. Still trying…"), "bad");
  else toast(gettext("The site cannot be reached, so that was not done."), "bad");
});

// Replacing a button while it is being pressed would lose the click. The next poll catches up.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig?.elt.hasAttribute("data-poll") && detail.target.matches(":active")) detail.shouldSwap = false;
});
