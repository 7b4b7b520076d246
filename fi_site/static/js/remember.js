// Back shows a `data-remember` form as it was left. Browsers keep some fields, but not the parts that follow them.
const key = (form) => `form ${location.pathname}${location.search} ${form.id}`;
const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const stateOf = (field) => (isTick(field) ? field.checked : field.value);

function fieldsOf(form) {
  const isOurs = ({ name }) => ["csrfmiddlewaretoken", "showing", "visitor"].includes(name);
  return [...form.elements].filter((field) => field.name && !isOurs(field) && !field.matches("button, [type=file]"));
}

function isAsSent(field) {
  if (field.options) return (field.querySelector("[selected]") ?? field.options[0])?.selected;
  return isTick(field) ? field.checked === field.defaultChecked : field.value === field.defaultValue;
}

// Takes what it restores out of `saved`. The rest may belong to a part that the restored fields bring back.
function restore(form, saved) {
  const fields = fieldsOf(form).filter((field) => nameOf(field) in saved);
  for (const field of fields) field[isTick(field) ? "checked" : "value"] = saved[nameOf(field)];
  for (const field of fields) delete saved[nameOf(field)];
  for (const field of fields.filter((each) => !isAsSent(each))) {
    for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
  }
}

addEventListener("pagehide", () => {
  for (const form of document.querySelectorAll("form[data-remember]")) {
    const states = fieldsOf(form).map((field) => [nameOf(field), stateOf(field)]);
    sessionStorage.setItem(key(form), JSON.stringify(Object.fromEntries(states)));
  }
});

addEventListener("pageshow", ({ persisted }) => {
  if (persisted || performance.getEntriesByType("navigation")[0]?.type === "navigate") return;
  for (const form of document.querySelectorAll("form[data-remember]")) {
    const saved = JSON.parse(sessionStorage.getItem(key(form)) ?? "{}");
    // After the browser's own restoring.
    setTimeout(restore, 0, form, saved);
    form.addEventListener("htmx:afterSettle", () => restore(form, saved), { once: true });
  }
});
