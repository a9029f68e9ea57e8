// @ts-nocheck
// Puts a returning bowler's name in the first empty field, or takes it out again, and keeps each handicap with its bowler.
import { find, findAll, on, onPress } from "./lib/dom.js";

const fieldsOf = (button) => findAll("input[name=name]", button.form);

function markChosen() {
  for (const button of findAll("[data-name]")) {
    button.setAttribute(
      "aria-pressed",
      fieldsOf(button).some(({ value }) => value === button.dataset.name),
    );
  }
}

const keyOf = (name) => name.trim().normalize("NFKC").toLowerCase();
const knownAs = (name) => findAll("[data-known]").find(({ dataset }) => keyOf(dataset.known) === keyOf(name));

// A figure that was filled in for the former name gives way to the new bowler's own. One that was typed stays.
function handOver(nameField) {
  const beside = (kind) => find(`#${nameField.id.replace("name", kind)}`);
  const owner = beside("owner");
  if (!owner) return;
  for (const kind of ["average", "flat"]) {
    const figureOf = (name) => knownAs(name)?.getAttribute(`data-known-${kind}`) ?? "";
    if (beside(kind).value === figureOf(owner.value)) beside(kind).value = figureOf(nameField.value);
  }
  owner.value = nameField.value;
}

onPress("[data-name]", (button, { detail }) => {
  if (detail > 1) return; // The second half of a double tap would take the name out again.
  const fields = fieldsOf(button);
  const taken = fields.find(({ value }) => value === button.dataset.name);
  const field = taken ?? fields.find(({ value }) => !value.trim()) ?? (fields.length === 1 && fields[0]);
  if (!field) return;
  field.value = taken ? "" : button.dataset.name;
  handOver(field);
  field.closest("details")?.setAttribute("open", "");
  markChosen();
});

on("input", ({ target }) => {
  if (target.name === "name") handOver(target);
  markChosen();
});
markChosen();
