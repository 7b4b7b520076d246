// The arrow keys and the Play button press the replay's own buttons.
const STEP_MS = 1200;
const KEYS = { ArrowLeft: "replay-back", ArrowRight: "replay-forward" };
const table = document.getElementById("table");
let timer = null;

function setPlaying(playing) {
  const forward = document.getElementById("replay-forward");
  clearTimeout(timer);
  timer = playing && !forward.disabled ? setTimeout(() => forward.click(), STEP_MS) : null;
  document.getElementById("replay-play").textContent = timer ? gettext("Pause") : pgettext("a replay", "Play");
}

table.addEventListener("click", ({ target }) => target.id === "replay-play" && setPlaying(!timer));
table.addEventListener("htmx:afterSwap", () => setPlaying(timer !== null));
document.addEventListener("keydown", ({ key, target, altKey }) => {
  if (key in KEYS && !altKey && !target.matches("input, select")) document.getElementById(KEYS[key]).click();
});
