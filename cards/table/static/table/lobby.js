// Taking the last seat closes the lobby before the answer to it arrives. A reload would cut that answer
// off, and with it a new guest's cookie.
let isSubmitting = false;
document.addEventListener("submit", () => { isSubmitting = true; });
addEventListener("pageshow", () => { isSubmitting = false; });
document.addEventListener("live:update", () => {
  if (!isSubmitting && document.querySelector("[data-closed]")) location.reload();
});

const swaps = document.querySelector("form[data-size]");

function count() {
  const size = [...swaps.querySelectorAll('[type="number"]')].reduce((sum, input) => sum + Number(input.value), 0);
  const output = swaps.querySelector("output");
  output.value = size;
  output.classList.toggle("bad", size !== Number(swaps.dataset.size));
}

if (swaps) {
  swaps.addEventListener("input", count);
  count();
}
