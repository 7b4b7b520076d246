// Counts every timer down. Deadlines are the server's, and a phone's clock may be wrong.
const URGENT_SECONDS = 10;
const serverTime = Number(document.querySelector("[data-now]")?.dataset.now);
const clockError = serverTime - performance.timeOrigin - performance.getEntriesByType("navigation")[0].responseStart;

function inWords(seconds) {
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, seconds / 60].map(Math.floor);
  if (days) return interpolate(gettext("%(days)s d %(hours)s h"), { days, hours }, true);
  return hours > 1 ? [hours, "h", minutes % 60, "min"].join(" ") : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function countDown() {
  for (const clock of document.querySelectorAll('time[role="timer"]')) {
    const seconds = Math.max(0, Math.floor((Date.parse(clock.dateTime) - Date.now() - clockError) / 1000));
    clock.textContent = inWords(seconds);
    clock.classList.toggle("bad", seconds < (clock.dataset.urgent ?? URGENT_SECONDS));
  }
}

document.addEventListener("live:update", countDown);
setInterval(countDown, 250);
countDown();
