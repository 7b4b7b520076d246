// Keeps the table up to date. A newer table arrives in #incoming, from a move or from the stream;
// the steps that led to it are shown one by one first, so that an opponent's turn can be followed.
import { select, selected } from "./selecting.js";

const STEP_MS = 1000;
const SPOTLIGHT_MS = 1800;
const MOST_STEPS = 16;
const table = document.getElementById("table");
const incoming = document.getElementById("incoming");
const byHand = document.getElementById("by-hand");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const stepsOf = (board) => board.dataset.steps.split(" ").map(Number);
const shownStep = () => stepsOf(table.firstElementChild).at(-1);
let latest = table.firstElementChild;
let catchingUp = false;
let skipping = false;
let wake = () => {};

// On a phone the hand scrolls, and every card that can be played may be out of sight.
function revealUsableCard() {
  const hand = table.querySelector(".hand");
  const { left, right } = hand.getBoundingClientRect();
  const cards = [...hand.querySelectorAll(".usable")].map((card) => card.getBoundingClientRect());
  if (!cards.length || cards.some((card) => card.left >= left && card.right <= right)) return;
  hand.scrollLeft += (cards[0].left + cards[0].right - left - right) / 2;
}

function show(board) {
  const { scrollLeft } = table.querySelector(".hand");
  const [selection, hadFocus] = [selected(), table.contains(document.activeElement)];
  const onlyWatching = !table.firstElementChild.dataset.asking && !board.dataset.asking;
  table.replaceChildren(board);
  htmx.process(table);
  table.querySelector(".hand").scrollLeft = scrollLeft;
  revealUsableCard();
  if (onlyWatching) select(selection);
  if (hadFocus) table.querySelector(".prompt").focus({ preventScroll: true });
  const news = table.querySelectorAll(".log .new, .prompt h2");
  document.getElementById("announcer").textContent = [...news].map((line) => line.textContent).join(" ");
}

async function fetchStep(number) {
  const response = await fetch(`${table.dataset.stepsUrl}${number}/`).catch(() => null);
  if (!response?.ok) return null;
  return document.createRange().createContextualFragment(await response.text()).querySelector(".table");
}

function nextStep() {
  if (skipping || calm.matches || document.hidden) return undefined;
  return stepsOf(latest).slice(-MOST_STEPS, -1).find((step) => step > shownStep());
}

async function catchUp() {
  catchingUp = true;
  for (let step = nextStep(); step !== undefined; step = nextStep()) {
    const board = await fetchStep(step);
    if (!board || stepsOf(board).at(-1) !== step) break;
    show(board);
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, board.querySelector(".spotlight") ? SPOTLIGHT_MS : STEP_MS);
    });
  }
  show(latest);
  catchingUp = skipping = false;
}

incoming.addEventListener("htmx:afterSwap", () => {
  const board = incoming.querySelector("template").content.querySelector(".table");
  if (!board || Number(board.dataset.version) <= Number(latest.dataset.version)) return;
  latest = document.adoptNode(board);
  byHand.close();
  if (!catchingUp) catchUp();
});

table.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-skip]")) return;
  skipping = true;
  wake();
});

byHand.addEventListener("htmx:afterSwap", () => byHand.open || byHand.showModal());
revealUsableCard();
