const SECONDS_SHOWN = 7;
const shelf = document.getElementById("toasts");
document.addEventListener("close", () => document.body.append(shelf), true);

export function fadeLater(element) {
  element.addEventListener("click", () => element.remove());
  setTimeout(() => element.remove(), SECONDS_SHOWN * 1000);
}

export function toast(message, tone = "") {
  // An open dialog covers, and disables, everything outside it.
  const host = document.querySelector("dialog[open]") ?? document.body;
  if (shelf.parentNode !== host) host.append(shelf);
  if ([...shelf.children].some((shown) => shown.textContent === message)) return;
  const element = Object.assign(document.createElement("p"), { className: `toast ${tone}`, textContent: message });
  shelf.append(element);
  fadeLater(element);
}
