// The card form: only the stats that the type has, and art shown as soon as it is chosen.
const designer = document.getElementById("designer");
let art = null;

function refresh() {
  designer.dataset.type = designer.querySelector("[name=type]").value;
  const picture = designer.querySelector("img.face-art");
  if (art && picture) picture.src = art;
}

designer.addEventListener("change", ({ target }) => {
  if (target.name === "art") {
    art = null;
    const reader = new FileReader();
    reader.onload = () => {
      art = reader.result;
      refresh();
    };
    if (target.files.length) reader.readAsDataURL(target.files[0]);
  }
  refresh();
});

designer.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-letter]");
  if (!button) return;
  const input = document.getElementById(button.dataset.into);
  input.value += button.dataset.letter;
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

designer.addEventListener("click", ({ target }) => {
  const wording = target.closest("[name=wording]");
  if (!wording) return;
  const input = designer.querySelector("[name=engine_text]");
  input.value = wording.value;
  input.closest("details").open = true;
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

designer.addEventListener("htmx:afterSettle", ({ target }) => {
  refresh();
  if (target.id === "designer-fields") target.querySelector("[aria-invalid]")?.focus();
});
refresh();
