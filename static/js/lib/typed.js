// Carries what was typed and chosen across a change of language, which loads the page again.
import { findAll, on } from "./dom.js";
import { read, write } from "./storage.js";

const fields = () => findAll("main :is(input:not([type=hidden], [type=file]), select, textarea)");
const keyOf = (field) => field.id || `${field.name}=${field.matches("select") ? "" : field.value}`;

on("submit", ({ target }) => {
  if (target.id !== "language") return;
  write("sessionStorage", "typed", {
    fields: Object.fromEntries(fields().map((field) => [keyOf(field), [field.value, field.checked]])),
    open: findAll("details").map((details) => details.open),
  });
});

const typed = read("sessionStorage", "typed");
if (typed) {
  write("sessionStorage", "typed");
  for (const field of fields()) {
    if (keyOf(field) in typed.fields) [field.value, field.checked] = typed.fields[keyOf(field)];
  }
  for (const [i, details] of findAll("details").entries()) details.open = typed.open[i];
}
