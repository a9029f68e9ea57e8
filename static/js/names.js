// @ts-nocheck
// Puts a returning bowler's name in the first empty field, or takes it out again.
import { findAll, on, onPress } from "./lib/dom.js";

const fieldsOf = (button) => findAll("input[name=name]", button.form);

function markChosen() {
  for (const button of findAll("[data-name]")) {
    button.setAttribute(
      "aria-pressed",
      fieldsOf(button).some(({ value }) => value === button.dataset.name),
    );
  }
}

onPress("[data-name]", (button, { detail }) => {
  if (detail > 1) return; // The second half of a double tap would take the name out again.
  const fields = fieldsOf(button);
  const taken = fields.find(({ value }) => value === button.dataset.name);
  const field = taken ?? fields.find(({ value }) => !value.trim()) ?? (fields.length === 1 && fields[0]);
  if (!field) return;
  field.value = taken ? "" : button.dataset.name;
  field.closest("details")?.setAttribute("open", "");
  markChosen();
});

on("input", markChosen);
markChosen();
