// Saves the notes as they are typed. Each save names the text that it started from, so the server can merge it.
import { announce, isSaved, outbox } from "../js/outbox.js";
import { send, stored, whenRefreshed } from "./edits.js";

const TYPING_PAUSE = 700;
const box = document.getElementById("notes");
let seen = box?.defaultValue;
let timer;

async function save() {
  clearTimeout(timer);
  if (box.value === seen) return isSaved() && announce("saved");
  const [before, notes] = [seen, box.value];
  seen = notes;
  // Refused text stays in the box, to be shortened.
  const sending = send(box.dataset.save, { notes, seen: before });
  outbox.addEventListener("state", function takeBack({ detail }) {
    if (detail === "refused" && seen === notes) seen = before;
    sending.then(() => outbox.removeEventListener("state", takeBack));
  });
}

function showStored() {
  const { notes } = stored();
  if (!isSaved() || box.value !== seen || notes === seen) return;
  const { selectionStart: caret, value } = box;
  const isBeforeChange = notes.startsWith(value.slice(0, caret));
  box.value = seen = notes;
  if (document.activeElement === box) box.selectionStart = box.selectionEnd = isBeforeChange ? caret : caret + notes.length - value.length;
}

if (box) {
  box.value = seen; // A reload may bring back a text that has been saved, and changed since.
  box.addEventListener("input", () => {
    announce("saving");
    clearTimeout(timer);
    timer = setTimeout(save, TYPING_PAUSE);
  });
  box.addEventListener("change", save);
  outbox.addEventListener("leaving", save);
  whenRefreshed(showStored);
}
