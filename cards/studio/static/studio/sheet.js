// A set's table. A row sends the cells that differ from what is stored, and keeps the focus while it is saved.
import { announce, outbox, post } from "../js/outbox.js";

const sheet = document.getElementById("sheet");
const fieldsOf = (row) => [...row.elements].filter(({ name }) => name);
const stored = new WeakMap();
const sent = new WeakMap();

function adopt(row) {
  for (const field of fieldsOf(row)) stored.set(field, field.value);
}

function changesIn(row) {
  const changed = fieldsOf(row).filter((field) => "new" in row.dataset || field.value !== stored.get(field));
  return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
}

async function save(row) {
  const values = changesIn(row);
  // With no change left, a row that was refused is still sent, to have its message taken away.
  if (sent.get(row) === JSON.stringify(values) || (!Object.keys(values).length && !row.matches("[data-refused]"))) return;
  sent.set(row, JSON.stringify(values));
  const answer = await post(row.dataset.save, values);
  sent.delete(row);
  if (answer === "") return location.reload();
  const fresh = answer && document.createRange().createContextualFragment(answer).firstElementChild;
  if (!fresh) return fieldsOf(row).forEach((field) => "new" in row.dataset || (field.value = stored.get(field)));
  if ("new" in row.dataset && !fresh.matches("[data-refused]")) added(row, fresh);
  else updated(row, fresh, values);
}

function added(row, fresh) {
  row.after(fresh);
  adopt(fresh);
  row.querySelector(".row-notes").replaceChildren();
  row.elements.name.value = row.elements.text.value = "";
  row.elements.name.focus();
}

function updated(row, fresh, values) {
  const isRefused = fresh.matches("[data-refused]");
  row.toggleAttribute("data-refused", isRefused);
  if (sheet.querySelector("[data-refused]:not([data-new])")) announce("refused");
  for (const part of [".row-notes", ".row-end"]) {
    if (!row.querySelector(part).contains(document.activeElement)) row.querySelector(part).replaceWith(fresh.querySelector(part));
  }
  for (const field of fieldsOf(row)) {
    const { value, ariaInvalid } = fresh.elements[field.name];
    field.ariaInvalid = ariaInvalid;
    if (isRefused) continue;
    // Unless it has been typed in meanwhile.
    if (field.value === (values[field.name] ?? stored.get(field))) field.value = value;
    stored.set(field, value);
  }
}

function saveEdited() {
  sheet.querySelectorAll("form:not([data-new], [data-refused])").forEach(save);
}

sheet.querySelectorAll("form").forEach(adopt);
sheet.addEventListener("change", ({ target: { form } }) => "new" in form.dataset || save(form));
sheet.addEventListener("submit", (event) => {
  event.preventDefault();
  save(event.target);
});
outbox.addEventListener("leaving", saveEdited);
