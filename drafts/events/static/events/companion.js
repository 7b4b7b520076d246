// The counters of a game on paper. They belong to this device, and only the result goes to the server.
const root = document.querySelector(".companion");
const [editing, undo] = ["editing", "undo"].map((id) => document.getElementById(id));
const key = `companion ${location.pathname}`;
const MOST_UNDOS = 100;
const newGame = (wins) => ({ base: Number(root.dataset.base), wins });
const history = () => JSON.parse(localStorage.getItem(key)) ?? [[newGame(0), newGame(0)]];
const isEditing = () => editing.getAttribute("aria-pressed") === "true";

function show() {
  const sides = history().at(-1);
  for (const output of root.querySelectorAll("[data-shows]")) {
    output.textContent = sides[output.closest("[data-side]").dataset.side][output.dataset.shows] ?? 0;
  }
  undo.disabled = history().length < 2;
}

function keep(states) {
  localStorage.setItem(key, JSON.stringify(states.slice(-MOST_UNDOS)));
  show();
}

function offerResult() {
  const score = history().at(-1).map((side) => side.wins).join("-");
  const menu = root.querySelector('[name="score"]');
  if (menu) menu.value = score !== "0-0" && menu.querySelector(`[value="${score}"]`) ? score : "";
}

function change(sides, index, { changes, by, does }) {
  const side = sides[index];
  if (does === "win") return sides.map((each) => newGame(each.wins + (each === side)));
  if (does === "turn") {
    for (const { className: faction } of root.querySelector(".companion-resources").children) {
      side[faction] = side[`income-${faction}`] ?? 0;
    }
  } else {
    const name = changes !== "base" && isEditing() ? `income-${changes}` : changes;
    const most = name === "base" ? Number(root.dataset.base) : Infinity;
    side[name] = Math.min(Math.max((side[name] ?? 0) + Number(by), 0), most);
  }
  return sides;
}

root.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-changes], [data-does]");
  if (!button) return;
  keep([...history(), change(history().at(-1), button.closest("[data-side]").dataset.side, button.dataset)]);
  if (button.dataset.does === "win") offerResult();
});
undo.addEventListener("click", () => {
  keep(history().slice(0, -1));
  offerResult();
});
editing.addEventListener("click", () => editing.setAttribute("aria-pressed", !isEditing()));
addEventListener("storage", show);
show();
offerResult();
