// The countdown, the sound that says "your pick", and the switches that this browser remembers.
const root = document.querySelector(".draft");
const URGENT_SECONDS = 10;
// Deadlines are the server's, and a phone's clock may be wrong.
const clockError = Number(root.dataset.now) - performance.timeOrigin - performance.getEntriesByType("navigation")[0].responseStart;
let audio = null;
let wasMyPick = isMyPick();

function isMyPick() {
  return document.title.startsWith("●");
}

function inWords(seconds) {
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  if (days) return `${days} d ${hours} h`;
  return hours ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function countDown() {
  const clock = root.querySelector(".draft-clock");
  if (!clock) return;
  const seconds = Math.max(0, Math.floor((Date.parse(clock.dateTime) - Date.now() - clockError) / 1000));
  clock.textContent = inWords(seconds);
  clock.classList.toggle("bad", seconds < URGENT_SECONDS);
}

function chime() {
  if (!audio || !root.hasAttribute("data-sound")) return;
  [660, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.13;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  });
}

// Browsers allow sound only after a touch or a key.
function allowSound() {
  if (root.hasAttribute("data-sound")) (audio ??= new AudioContext()).resume();
}

for (const button of root.querySelectorAll("[data-preference]")) {
  const name = button.dataset.preference;
  const set = (isOn) => {
    button.setAttribute("aria-pressed", root.toggleAttribute(`data-${name}`, isOn));
    localStorage.setItem(`draft-${name}`, isOn);
  };
  set(localStorage.getItem(`draft-${name}`) === "true");
  button.addEventListener("click", () => {
    set(!root.hasAttribute(`data-${name}`));
    allowSound();
    if (name === "sound") chime();
  });
}

root.addEventListener("live:update", () => {
  if (isMyPick() && !wasMyPick) chime();
  wasMyPick = isMyPick();
  countDown();
});
for (const name of ["click", "keydown"]) document.addEventListener(name, allowSound);
setInterval(countDown, 250);
countDown();
