// The quick-add box. Enter never waits for the completions: the server takes the one that would be first.
import { get } from "../js/requests.js";
import { send } from "./edits.js";

const TYPING_PAUSE = 80;
const box = document.getElementById("quick-add");
const list = document.getElementById("completions");
let completed = "";
let timer;

const options = () => [...list.querySelectorAll('[role="option"]')];
const selected = () => list.querySelector('[aria-selected="true"]');

function open(isOpen) {
  list.parentNode.hidden = !isOpen;
  box.ariaExpanded = isOpen;
  box.setAttribute("aria-activedescendant", (isOpen && selected()?.id) || "");
}

async function complete() {
  const typed = box.value;
  const answer = typed.trim() ? await get(box.dataset.complete, { typed }) : "";
  if (typed !== box.value) return;
  completed = typed;
  list.innerHTML = answer ?? "";
  open(list.children.length > 0 && document.activeElement === box);
}

function step(by) {
  const all = options();
  const place = all.indexOf(selected());
  const next = all.at(place < 0 ? Math.min(by, 0) : (place + by) % all.length);
  for (const option of all) option.ariaSelected = option === next;
  open(all.length > 0);
}

async function add(option, reserves) {
  const typed = box.value;
  clearTimeout(timer);
  box.value = completed = "";
  list.replaceChildren();
  open(false);
  const added = await send(box.dataset.complete, { typed, reserves, card: option?.dataset.uuid ?? "" });
  if (!added && !box.value) {
    box.value = typed;
    complete();
  }
}

if (box) {
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(complete, TYPING_PAUSE);
  });
  box.addEventListener("keydown", (event) => {
    const { key, shiftKey, isComposing } = event;
    if (isComposing) return;
    if (key === "ArrowDown" || key === "ArrowUp") step(key === "ArrowDown" ? 1 : -1);
    else if (key === "Enter" && box.value.trim()) add(completed === box.value ? selected() : null, shiftKey);
    else if (key === "Escape") list.parentNode.hidden ? box.blur() : open(false);
    else return;
    event.preventDefault();
  });
  box.addEventListener("blur", () => open(false));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target, shiftKey }) => {
    const option = target.closest('[role="option"]');
    if (option) add(option, shiftKey);
  });
}
