const SECONDS_SHOWN = 7;

export function fadeLater(element) {
  element.addEventListener("click", () => element.remove());
  setTimeout(() => element.remove(), SECONDS_SHOWN * 1000);
}

export function toast(message, tone = "") {
  const shelf = document.getElementById("toasts");
  if ([...shelf.children].some((shown) => shown.textContent === message)) return;
  const element = Object.assign(document.createElement("p"), { className: `toast ${tone}`, textContent: message });
  shelf.append(element);
  fadeLater(element);
}
