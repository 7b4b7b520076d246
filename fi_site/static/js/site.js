// Small behaviours that any page can ask for with a data attribute.
import { fadeLater, toast } from "./toast.js";

function remember(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

// A site on a home network is plain HTTP, where browsers withhold the clipboard API.
function copyBySelecting(button, text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "copy-source" });
  // Beside the button, since nothing outside an open dialog can be selected.
  button.after(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.activeElement === field && document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}

async function copy(button) {
  const text = button.dataset.copy;
  const isCopied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(() => true, () => copyBySelecting(button, text))
    : copyBySelecting(button, text);
  if (isCopied) toast(gettext("Copied."), "good");
  else toast(gettext("This browser would not copy it. Select the text, and copy it yourself."), "bad");
}

const clicks = {
  "[data-back]": () => history.back(),
  "[data-reload]": () => location.reload(),
  "[data-copy]": copy,
  "[data-opens]": (button) => document.getElementById(button.dataset.opens).showModal(),
  "[data-language]": (button) => {
    remember("card_language", button.dataset.language);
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
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (target.closest(".menu > summary")?.parentNode !== menu) menu.open = false;
  }
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") document.querySelectorAll(".menu[open]").forEach((menu) => (menu.open = false));
});

document.addEventListener("toast", ({ detail }) => toast(detail.value));
document.querySelectorAll(".toast").forEach(fadeLater);
