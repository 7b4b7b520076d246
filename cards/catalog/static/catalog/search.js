// The search panel. The address bar holds its state: every action changes the address, then shows what it says.
const TYPING_PAUSE = 120;
const panel = document.getElementById("search");
const form = panel.querySelector("form");
const box = form.elements.q;
let typing = null;
let lastWasTyped = false;

function show() {
  const parameters = new URLSearchParams(location.search);
  parameters.set("part", "results");
  // The panel's hx-sync drops an earlier request, so a slow answer never overwrites a newer one.
  const request = { source: panel, target: "#search-results", swap: "outerHTML" };
  return htmx.ajax("GET", `${location.pathname}?${parameters}`, request).catch(() => {});
}

function go(parameters, typed = false) {
  clearTimeout(typing);
  const address = location.pathname + (parameters.toString() ? `?${parameters}` : "");
  if (address !== location.pathname + location.search) {
    // One stretch of typing is one step of Back.
    history[typed && lastWasTyped ? "replaceState" : "pushState"](null, "", address);
  }
  lastWasTyped = typed;
  return show();
}

function current(changes = {}) {
  const parameters = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries({ q: box.value, page: "", ...changes })) {
    value ? parameters.set(name, value) : parameters.delete(name);
  }
  return parameters;
}

function fillBox() {
  box.value = new URLSearchParams(location.search).get("q") ?? "";
}

box.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => go(current(), true), TYPING_PAUSE);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  go(current());
});

panel.addEventListener("change", ({ target }) => {
  if (target.id === "search-sort") go(current({ sort: target.value, reverse: "" }));
});

panel.addEventListener("click", async (event) => {
  const more = event.target.closest("#search-more");
  if (more) more.setAttribute("aria-expanded", panel.classList.toggle("all-filters"));

  const link = event.target.closest("a[data-search]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const shown = go(new URL(link.href).searchParams);
  fillBox();
  await shown;
  if (link.closest(".search-pages")) panel.scrollIntoView();
  // On a phone a row of filters scrolls sideways, and has just been drawn afresh.
  else document.getElementById(link.id)?.scrollIntoView({ block: "nearest", inline: "nearest" });
});

// The engine reads new cards a batch at a time; ask again until it has seen them all.
panel.addEventListener("htmx:afterSettle", askAgainIfUnread);
function askAgainIfUnread() {
  if (panel.querySelector("[data-unread]")) show();
}
askAgainIfUnread();

addEventListener("popstate", () => {
  clearTimeout(typing);
  lastWasTyped = false;
  fillBox();
  show();
});

addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.closest("input, textarea, select")) {
    event.preventDefault();
    box.select();
    box.focus();
  }
});
