// The sound that says "your pick", and the switches that this browser remembers.
const root = document.querySelector(".draft");
let audio = null;
let wasMyPick = isMyPick();

function isMyPick() {
  return document.title.startsWith("●");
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
});
for (const name of ["click", "keydown"]) document.addEventListener(name, allowSound);
