// For both games: one press is one move. The second tap of a double tap would land on the next question's
// button, so moves cannot be pressed until the last one is answered and a double tap's time has passed.
const DOUBLE_TAP_MS = 450;
const PATIENCE_MS = 20000;
const table = document.getElementById("table");
let holds = 0;

function hold(until) {
  table.toggleAttribute("data-busy", ++holds > 0);
  until.then(() => table.toggleAttribute("data-busy", --holds > 0));
}

table.addEventListener("click", ({ target }) => {
  if (target.closest("[hx-post], [data-skip]")) hold(new Promise((done) => setTimeout(done, DOUBLE_TAP_MS)));
}, true);

table.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  xhr.timeout = PATIENCE_MS;
  hold(new Promise((done) => xhr.addEventListener("loadend", done)));
});
