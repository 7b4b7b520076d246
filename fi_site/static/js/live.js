// Keeps the page up to date from the event stream named by its one `data-live` element.
import { get } from "./requests.js";

const SILENCE_MS = 25000;
const root = document.querySelector("[data-live]");
let stream = null;
let lastHeard = 0;

function apply(fragments) {
  for (const [id, html] of Object.entries(fragments)) {
    const target = document.getElementById(id);
    if (id === "title") document.title = html;
    else if (target) htmx.swap(target, html, { swapStyle: "innerHTML", settleDelay: 0 });
  }
  const changed = Object.keys(fragments);
  if (changed.length) root.dispatchEvent(new CustomEvent("live:update", { bubbles: true, detail: changed }));
}

function connect() {
  stream?.close();
  lastHeard = Date.now();
  const url = new URL(root.dataset.live, location);
  url.searchParams.set("visitor", document.body.dataset.visitor);
  stream = new EventSource(url);
  stream.onerror = () => {
    document.body.dataset.offline = gettext("Reconnecting…");
    // A stream cannot say why it was refused, but a plain request can.
    if (stream.readyState === EventSource.CLOSED) pollTitle();
  };
  stream.onmessage = ({ data }) => {
    lastHeard = Date.now();
    document.body.removeAttribute("data-offline");
    root.dataset.connected = "";
    apply(JSON.parse(data));
  };
}

async function pollTitle() {
  const { title } = JSON.parse((await get(root.dataset.live, { title: "" }, { quietly: true })) ?? "{}");
  if (title && title !== document.title && document.hidden) apply({ title });
}

// Browsers allow six connections to a site, so a hidden tab gives up its stream.
function tend() {
  if (root.closest("main[hidden]")) return stream?.close();
  if (document.hidden) {
    stream?.close();
    pollTitle();
  } else if (!stream || stream.readyState === EventSource.CLOSED || Date.now() - lastHeard > SILENCE_MS) {
    connect();
  }
}

if (root) {
  tend();
  document.addEventListener("visibilitychange", tend);
  addEventListener("online", tend);
  addEventListener("pagehide", () => stream?.close());
  new Worker(new URL("ticker.js", import.meta.url)).onmessage = tend;
}
