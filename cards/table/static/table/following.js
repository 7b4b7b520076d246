// Keeps the table up to date. A newer table arrives in #incoming, from a move or from the stream;
// the steps that led to it are shown one by one first, so that an opponent's turn can be followed.
import { select, selected } from "./selecting.js";

const STEP_MS = 1000;
const SPOTLIGHT_MS = 1800;
const MOST_STEPS = 16;
const table = document.getElementById("table");
const incoming = document.getElementById("incoming");
const tool = document.getElementById("tool");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const stepsOf = (board) => board.dataset.steps.split(" ").map(Number);
const shownStep = () => stepsOf(table.firstElementChild).at(-1);
let latest = table.firstElementChild;
let catchingUp = false;
let skipping = false;
let wake = () => {};

function show(board) {
  const [selection, hadFocus] = [selected(), table.contains(document.activeElement)];
  const onlyWatching = !table.firstElementChild.dataset.asking && !board.dataset.asking;
  table.replaceChildren(board);
  htmx.process(table);
  if (onlyWatching) select(selection);
  if (hadFocus) table.querySelector(".desk").focus({ preventScroll: true });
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
  // Each step is fetched while the one before is on show, so a slow network does not slow the game.
  let pause = null;
  for (let step = nextStep(); step !== undefined || pause; step = nextStep()) {
    const [board] = await Promise.all([step === undefined ? null : fetchStep(step), pause]);
    pause = null;
    if (step === undefined) continue;
    if (skipping || !board || stepsOf(board).at(-1) !== step) break;
    show(board);
    pause = new Promise((resolve) => {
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
  if (tool.querySelector("[name=version]")) tool.close();
  if (!catchingUp) catchUp();
});

table.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-skip]")) return;
  skipping = true;
  wake();
});

tool.addEventListener("htmx:afterSwap", () => {
  select("");
  if (!tool.open) tool.showModal();
});

tool.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (!detail.successful || !target.dataset.done) return;
  tool.close();
  htmx.trigger(table, "toast", { value: target.dataset.done });
});
