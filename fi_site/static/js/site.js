// Small behaviours that any page can ask for with a data attribute.
import { fadeLater, toast } from "./toast.js";

function remember(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

async function copy(text) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // A site on the local network is plain HTTP, where browsers withhold the clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "visually-hidden" });
    document.getElementById("toasts").append(field);
    field.select();
    document.execCommand("copy");
    field.remove();
  }
  toast("Copied.", "good");
}

const clicks = {
  "[data-back]": () => history.back(),
  "[data-copy]": (button) => copy(button.dataset.copy),
  "[data-opens]": (button) => document.getElementById(button.dataset.opens).showModal(),
  "[data-card-language]": (button) => {
    remember("card_language", button.dataset.cardLanguage);
    location.reload();
  },
  "[data-theme-switch]": () => {
    const page = document.documentElement.dataset;
    page.theme = page.theme === "dark" ? "light" : "dark";
    remember("theme", page.theme);
  },
};

document.addEventListener("click", ({ target }) => {
  for (const [selector, act] of Object.entries(clicks)) {
    const element = target.closest(selector);
    if (element) act(element);
  }
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("htmx:responseError", ({ target, detail: { xhr } }) => {
  // What was being watched is gone, and the page's own address says so better than a poll that fails for ever.
  if (xhr.status === 404 && target.hasAttribute("data-poll")) return location.reload();
  const isOurMessage = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  toast(isOurMessage ? xhr.responseText : `That failed (error ${xhr.status}). Try again in a moment.`, "bad");
});

// Replacing a button while it is being pressed would lose the click. The next poll catches up.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig?.elt.hasAttribute("data-poll") && detail.target.matches(":active")) detail.shouldSwap = false;
});

document.addEventListener("htmx:sendError", ({ target }) => {
  const isPoll = target.hasAttribute("data-poll");
  toast(isPoll ? "The site cannot be reached. Still trying…" : "The site cannot be reached, so that was not done.", "bad");
});

document.addEventListener("toast", ({ detail }) => toast(detail.value));
document.querySelectorAll(".toast").forEach(fadeLater);
