const CARD_WIDTH = 63;
const LAYOUT_FIELDS = ["language", "paper", "backs", "offset_x", "offset_y"];

// The security policy forbids style attributes, so the server's millimetres are applied from here.
function placeCards() {
  for (const slot of document.querySelectorAll(".sheet-slot")) {
    const { width, height } = slot.parentElement.querySelector("svg").viewBox.baseVal;
    const [x, y, angle] = slot.dataset.place.split(" ");
    Object.assign(slot.style, {
      left: `${(100 * x) / width}%`,
      top: `${(100 * y) / height}%`,
      width: `${(100 * CARD_WIDTH) / width}%`,
      rotate: `${angle}deg`,
    });
  }
}

function reflectChoices() {
  for (const input of document.querySelectorAll(".stepper input")) {
    input.closest("li").toggleAttribute("data-none", !Number(input.value));
  }
  const link = document.getElementById("calibration");
  if (link) link.search = new URLSearchParams(LAYOUT_FIELDS.map((name) => [name, link.closest("form").elements[name].value]));
}

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.step) return;
  const input = target.parentElement.querySelector("input");
  input.stepUp(target.dataset.step);
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// Enter in a count would start the job before its owner has finished.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".stepper input")) event.preventDefault();
});

function refresh() {
  placeCards();
  reflectChoices();
}

document.addEventListener("input", reflectChoices);
document.addEventListener("htmx:afterSwap", refresh);
refresh();
