// Saves the notes as they are typed. The server is told which text they started from, to lose no tab's writing.
import { toast } from "../js/toast.js";
import { request } from "./edits.js";

const TYPING_PAUSE = 700;
const box = document.getElementById("notes");
const state = document.getElementById("notes-state");
let seen = box?.defaultValue;
let saved = seen;
let saving = false;
let timer;

async function save() {
  clearTimeout(timer);
  if (saving || box.value === saved) return;
  saving = true;
  const sent = box.value;
  const answer = await request("POST", box.dataset.save, { notes: sent, seen });
  saving = false;
  state.textContent = answer === null ? "Not saved." : "Saved.";
  if (answer === null) return;
  const { notes, added } = JSON.parse(answer);
  [seen, saved] = [notes, sent + added];
  if (added) {
    box.value += added;
    toast("These notes were also changed in another tab. Both texts are kept.", "warn");
  }
  save();
}

if (box) {
  box.addEventListener("input", () => {
    state.textContent = "Saving…";
    clearTimeout(timer);
    timer = setTimeout(save, TYPING_PAUSE);
  });
  box.addEventListener("change", save);
  addEventListener("beforeunload", (event) => box.value !== saved && event.preventDefault());
}
