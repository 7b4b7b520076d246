// Nobody scrolls a projector, so the board takes the largest type at which all of it shows.
const board = document.getElementById("board");
const [LARGEST_VH, SMALLEST_VH, STEP_VH] = [5, 1, 0.1];
const overflows = (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;

function fit() {
  for (let size = LARGEST_VH; size >= SMALLEST_VH; size -= STEP_VH) {
    board.style.fontSize = `${size}vh`;
    if (![...board.children].some(overflows)) return;
  }
}

for (const name of ["live:update", "resize"]) addEventListener(name, fit);
document.fonts.ready.then(fit);
fit();
