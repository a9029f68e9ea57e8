// Carries what was typed and chosen across a change of language, and across a post that found no signal.
import { announce, find, findAll, make, on } from "./dom.js";
import { read, write } from "./storage.js";

const fields = () => findAll("main :is(input:not([type=hidden], [type=file]), select, textarea)");
const keyOf = (field) => field.id || `${field.name}=${field.matches("select") ? "" : field.value}`;
// The value that a field was drawn with. If that differs next time, another phone has changed it.
const drawnWith = (field) =>
  field.matches("[type=checkbox], [type=radio]") ? field.defaultChecked : field.defaultValue;
// With these as they were, the server knows the post again if it did arrive.
const identifiers = (form) => findAll("input[type=hidden]:is([name=at], [name=link])", form);
const address = () => find("[name=next]").value;

function remember(form) {
  const isPost = form.matches("main [method=post]:not([hx-post])") && fields().some((field) => form.contains(field));
  if (!isPost && form.id !== "language") return;
  write("sessionStorage", "typed", {
    fields: Object.fromEntries(fields().map((field) => [keyOf(field), [field.value, field.checked, drawnWith(field)]])),
    open: findAll("details").map((details) => details.open),
    post: isPost && {
      address: address(),
      action: form.getAttribute("action"),
      identifiers: identifiers(form).map(({ value }) => value),
    },
  });
}

function restore({ fields: typed, open, post }) {
  for (const field of fields()) {
    const [value, checked, drawn] = typed[keyOf(field)] ?? [];
    if (value !== undefined && (!post || (drawn ?? undefined) === drawnWith(field)))
      Object.assign(field, { value, checked });
  }
  for (const [i, details] of findAll("details").entries()) details.open = open[i];
}

function restorePost(typed) {
  const form = findAll("main form").find((each) => each.getAttribute("action") === typed.post.action);
  if (!form) return;
  restore(typed);
  for (const [i, field] of identifiers(form).entries()) field.value = typed.post.identifiers[i];
  form.prepend(make("p", { id: "unsent", className: "notice refusal", textContent: document.body.dataset.unsent }));
  announce(document.body.dataset.unsent);
}

on("submit", ({ target }) => remember(target));

const typed = read("sessionStorage", "typed");
if (typed?.post && find("[data-offline-page]")) {
  find("[data-action=retry]").href = typed.post.address;
  write("sessionStorage", "typed", { ...typed, failed: true });
} else if (typed) {
  write("sessionStorage", "typed");
  // Any answer of ours would have cleared it, so Back comes from the browser's own error page.
  const failed = typed.failed || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (!typed.post) restore(typed);
  else if (failed && typed.post.address === address()) restorePost(typed);
}
