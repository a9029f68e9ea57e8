// @ts-nocheck
// Stops the second half of a double tap from pressing whatever has appeared under the finger.
// A second tap on the same key counts, so quick strikes are never lost.
import { on } from "./dom.js";
import { read, write } from "./storage.js";

const doubleTapTime = 500;
const reactionTime = 350;
const controls = "a[href], button, input, summary";

// The last tap that counted. It is stored because it may have loaded this page.
let last = read("sessionStorage", "tap");

// nameOf is the same for a control and its redrawn self, and differs for any other.
function nameOf(control) {
  if (!control) return "";
  const { name, value, dataset, form } = control;
  const group = control.closest("[data-focus]")?.id;
  return [group, form?.getAttribute("action"), control.getAttribute("href"), dataset.action, name, value].join();
}

const postsWholePage = (control) => control.type === "submit" && control.form?.matches("[method=post]:not([hx-post])");

function isSecondHalf(control, x, y, time) {
  // The phone's clock may also have been set back.
  if (!last || time > last.until || time < last.until - 4 * doubleTapTime) return false;
  const { left, right, top, bottom } = last.area;
  if (x < left || x > right || y < top || y > bottom) return false;
  const hasChanged = last.redrawn || last.page !== performance.timeOrigin;
  return nameOf(control) === last.name ? postsWholePage(control) : hasChanged;
}

function guard(event) {
  const control = event.target.closest(controls);
  if (!control || event.detail === 0) return; // A key or a script pressed it.
  const { clientX: x, clientY: y } = event;
  const time = Date.now() - (performance.now() - event.timeStamp);
  if (isSecondHalf(control, x, y, time)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // A run of taps at a key that has gone is all stopped, but not one that began on another page.
    if (last.page !== performance.timeOrigin) return;
  } else {
    last = {
      name: nameOf(control),
      area: control.getBoundingClientRect().toJSON(),
      x,
      y,
      page: performance.timeOrigin,
    };
    last.under = last.name;
  }
  last.until = time + doubleTapTime;
  write("sessionStorage", "tap", last);
}

on("click", guard, { capture: true });

// A slow answer can change the control just as an impatient finger comes down again.
on("game:drawn", () => {
  if (last?.page !== performance.timeOrigin) return;
  last.redrawn = true;
  const under = nameOf(document.elementFromPoint(last.x, last.y)?.closest(controls));
  if (under === last.under) return;
  last = { ...last, under, until: Math.max(last.until, Date.now() + reactionTime) };
  write("sessionStorage", "tap", last);
});
