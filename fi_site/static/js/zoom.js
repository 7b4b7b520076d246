// Enlarges a card on hover, focus or tap. `data-zoom` marks anything else that holds a face in a <template>.
const READABLE_WIDTH = 250;
const MARGIN = 12;
const HOVER_DELAY = 300;
const HOLD_DELAY = 400;
const CONTROLS = "a, button, label, summary";

const zoom = Object.assign(document.createElement("div"), { className: "zoom", hidden: true });
zoom.setAttribute("aria-hidden", "true");
let timer;
let enlarged = null;
let held = false;
let touched = false;
let pressedAt = 0;
let typing = false;

function anchorAt(element) {
  if (!(element instanceof Element) || zoom.contains(element) || element.closest("[data-no-zoom]")) return null;
  const anchor = element.closest("[data-zoom], .face");
  const saysAll = anchor?.matches(".face") && anchor.offsetWidth >= READABLE_WIDTH && !anchor.querySelector("template");
  return saysAll ? null : anchor;
}

function show(anchor, centred = false) {
  const face = anchor.matches(".face") ? anchor : (anchor.querySelector("template")?.content ?? anchor).querySelector(".face");
  if (!face || !anchor.isConnected) return;
  enlarged = anchor;
  zoom.replaceChildren(face.cloneNode(true), face.querySelector(":scope > template")?.content.cloneNode(true) ?? "");
  zoom.classList.toggle("centred", centred);
  zoom.style.left = zoom.style.top = "";
  (anchor.closest("dialog") ?? document.body).append(zoom);
  zoom.hidden = false;
  if (!centred) placeBeside(anchor.getBoundingClientRect());
}

function placeBeside(box) {
  const { offsetWidth: width, offsetHeight: height } = zoom;
  const left = box.right + width + 2 * MARGIN < innerWidth ? box.right + MARGIN : box.left - width - MARGIN;
  const top = Math.min(box.top + (box.height - height) / 2, innerHeight - height - MARGIN);
  zoom.style.left = `${Math.max(left, MARGIN)}px`;
  zoom.style.top = `${Math.max(top, MARGIN)}px`;
}

function hide() {
  clearTimeout(timer);
  enlarged = null;
  zoom.hidden = true;
}

// Tabbing scrolls the page under a resting mouse, which must not take the focused card away.
document.addEventListener("keydown", () => { typing = true; });
document.addEventListener("pointermove", (event) => {
  if (!typing) return;
  typing = false;
  hover(event);
});
document.addEventListener("pointerover", hover);

function hover({ pointerType, target }) {
  if (pointerType !== "mouse" || typing) return;
  const anchor = anchorAt(target);
  if (anchor && anchor === enlarged) return;
  hide();
  if (anchor) timer = setTimeout(show, HOVER_DELAY, anchor);
}

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(":focus-visible")) return;
  const anchor = anchorAt(target) ?? (target.matches(CONTROLS) ? anchorAt(target.querySelector(".face")) : null);
  if (anchor) timer = setTimeout(show, 0, anchor); // Once it has scrolled into view.
});

// Where a tap does something else, such as picking the card, holding it enlarges it.
document.addEventListener("pointerdown", ({ pointerType, target, timeStamp }) => {
  held = false;
  pressedAt = timeStamp;
  touched = pointerType === "touch"; // Older iOS does not say so with the click.
  const anchor = touched && anchorAt(target);
  if (anchor) timer = setTimeout(() => { show(anchor, true); held = enlarged === anchor; }, HOLD_DELAY);
});
document.addEventListener("pointercancel", () => clearTimeout(timer));
document.addEventListener("pointerup", ({ timeStamp }) => {
  clearTimeout(timer);
  // A busy phone can run the timer before it hands over the end of a quick tap.
  if (!held || timeStamp - pressedAt >= HOLD_DELAY) return;
  held = false;
  hide();
});
document.addEventListener("contextmenu", (event) => held && event.preventDefault());

document.addEventListener("click", (event) => {
  if (held || (enlarged && zoom.classList.contains("centred"))) {
    event.preventDefault();
    event.stopPropagation();
    if (!held) hide();
    held = false;
    return;
  }
  hide();
  const anchor = touched && !event.target.closest(CONTROLS) && anchorAt(event.target);
  if (anchor) show(anchor, true);
}, true);

document.addEventListener("focusout", () => zoom.classList.contains("centred") || hide());
document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
document.addEventListener("htmx:afterSwap", () => enlarged && !enlarged.isConnected && hide());
addEventListener("wheel", hide, { passive: true });
// Safari sends no click from something that is neither a control nor listening for one.
for (const element of [zoom, document.querySelector("main")]) element?.addEventListener("click", () => {});
