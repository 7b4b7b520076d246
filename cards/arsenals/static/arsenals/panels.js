// The tabs. The address's fragment names the one shown, so Back and reloading keep it.
import { workshop } from "./edits.js";

const tabs = [...workshop.querySelectorAll(".workshop-tabs > a")];
const narrow = matchMedia("(max-width: 52rem)");
const scrolled = {};

function isOffered(name) {
  // On a wide screen the list is always in view, and so is no tab.
  return tabs.some((tab) => tab.hash === `#${name}`) && (name !== "list" || narrow.matches);
}

export function showTab(name) {
  if (!isOffered(name) || name === workshop.dataset.tab) return;
  history.pushState(null, "", `#${name}`);
  showAddressed();
}

function showAddressed() {
  const usual = !workshop.dataset.edit && isOffered("list") && !isOffered("workbench") ? "list" : tabs[0].hash.slice(1);
  const name = isOffered(location.hash.slice(1)) ? location.hash.slice(1) : usual;
  const left = workshop.dataset.tab;
  if (name === left) return;
  scrolled[left] = scrollY;
  workshop.dataset.tab = name;
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#${name}` ? "true" : null;
  for (const panel of workshop.querySelectorAll("[data-panel]")) panel.hidden = panel.dataset.panel !== name;
  if (left) scrollTo(0, scrolled[name] ?? 0);
  loadShown();
}

function load(part) {
  part.toggleAttribute("data-fresh", true);
  const form = part.querySelector("form");
  const query = form ? `?${new URLSearchParams(new FormData(form))}` : "";
  htmx.ajax("GET", part.dataset.src + query, { source: part, target: part }).catch(() => part.removeAttribute("data-fresh"));
}

function loadShown() {
  workshop.querySelectorAll("[data-panel]:not([hidden]) [data-src]:not([data-fresh])").forEach(load);
}

export function outdatePanels() {
  workshop.querySelectorAll("[data-fresh]").forEach((part) => part.removeAttribute("data-fresh"));
  loadShown();
}

const odds = document.getElementById("odds");
odds.addEventListener("change", ({ target }) => {
  const { group, at_least: atLeast } = target.form.elements;
  if (target.name === "card") group.value = "";
  if (target === group && !group.value) {
    target.form.querySelectorAll("input:checked").forEach((box) => (box.checked = false));
    atLeast.value = 1;
  }
  if (target.form.reportValidity()) load(odds);
});
odds.addEventListener("submit", (event) => event.preventDefault());

addEventListener("hashchange", showAddressed);
addEventListener("popstate", showAddressed);
narrow.addEventListener("change", showAddressed);
showAddressed();
