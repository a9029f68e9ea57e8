// @ts-nocheck
// A club's forms: ticking who came, and typing down a grid.
import { find, findAll, on, onPress } from "./lib/dom.js";

const ticksIn = (form) => findAll(".attendance [type=checkbox]", form);

function countTicks() {
  for (const count of findAll("output"))
    count.textContent = ticksIn(count.form).filter(({ checked }) => checked).length;
}

onPress("[data-tick]", ({ dataset, form }) => {
  for (const box of ticksIn(form)) box.checked = dataset.tick === "all";
  countTicks();
});
// A fine or a prize is seldom for everyone, as a cost is.
on("change", ({ target }) => {
  const ticks = target.name === "reason" && target.value !== "shared" ? ticksIn(target.form) : [];
  if (ticks.every(({ checked }) => checked)) for (const box of ticks) box.checked = false;
  countTicks();
});
countTicks();

// Scores are read off a game at a time, so Enter leads to the box below. Nothing else moves on, since a slip would land there.
function goDown(box) {
  const rows = findAll(".grid-row:not(.grid-head)");
  const row = box.closest(".grid-row");
  const column = findAll("input", row).indexOf(box);
  const next = rows[rows.indexOf(row) + 1];
  (next ? findAll("input", next)[column] : find("[data-action=save]")).focus();
}

on("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".grid input")) return;
  event.preventDefault();
  goDown(event.target);
});

on("focusin", ({ target }) => target.matches(".grid input") && target.select());

let sent;
on("submit", ({ target, defaultPrevented }) => {
  sent = defaultPrevented ? undefined : target;
});
const isChanged = (box) => box.value !== box.defaultValue || box.checked !== box.defaultChecked;
addEventListener("beforeunload", (event) => {
  const changed = findAll(":is(.grid, [data-item]) .field input, [name=paid]").filter(isChanged);
  if (sent?.id !== "language" && changed.some((box) => !sent?.contains(box))) event.preventDefault();
});

find("[data-clash], [data-question]")?.scrollIntoView({ block: "center" });
