// The pull list's ticks outlast a reload, a locked phone and a second tab.
const boxes = [...document.querySelectorAll('.event-pulls [type="checkbox"]')];
const key = `ticks ${location.pathname}`;
const stored = () => new Set(JSON.parse(localStorage.getItem(key) ?? "[]"));

function show() {
  const ticked = stored();
  for (const box of boxes) box.checked = ticked.has(box.value);
}

document.addEventListener("change", ({ target }) => {
  const ticked = stored();
  ticked[target.checked ? "add" : "delete"](target.value);
  localStorage.setItem(key, JSON.stringify([...ticked]));
});
for (const name of ["storage", "pageshow"]) addEventListener(name, show);
show();
