document.addEventListener("live:update", () => document.querySelector("[data-dealt]") && location.reload());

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
