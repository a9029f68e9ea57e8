// @ts-nocheck
// Carries what was typed and chosen across a change of language, and across a post that found no signal.
import { announce, find, findAll, make, on } from "./dom.js";
import { read, write } from "./storage.js";

const fields = () => findAll("main :is(input:not([type=hidden], [type=file]), select, textarea)");
const keyOf = (field) => field.id || `${field.name}=${field.matches("select") ? "" : field.value}`;
// A post's hidden fields come back too, so that the server still knows a repeat, and sees what others have changed.
// Those marked data-fresh list the rows that the page has now.
const hiddenFields = (form) => findAll("input[type=hidden]:not([data-fresh])", form);
const address = () => find("[name=next]").value;

function remember(form) {
  const isPost = form.matches("main [method=post]:not([hx-post])");
  const kept = fields().filter((field) => (isPost ? form.contains(field) : form.id === "language"));
  if (kept.length === 0) return;
  write("sessionStorage", "typed", {
    fields: Object.fromEntries(kept.map((field) => [keyOf(field), [field.value, field.checked]])),
    open: findAll("details").map((details) => details.open),
    post: isPost && {
      address: address(),
      form: keyOf(kept[0]),
      hidden: hiddenFields(form).map(({ name, value }) => ({ name, value })),
    },
  });
}

function restore(typed, into) {
  for (const field of into) {
    if (keyOf(field) in typed.fields) [field.value, field.checked] = typed.fields[keyOf(field)];
  }
  for (const [i, details] of findAll("details").entries()) details.open = typed.open[i];
}

function restorePost(typed) {
  const form = fields().find((field) => keyOf(field) === typed.post.form)?.form;
  if (!form) return;
  restore(
    typed,
    fields().filter((field) => form.contains(field)),
  );
  for (const field of hiddenFields(form)) {
    if (typed.post.hidden.some(({ name }) => name === field.name)) field.remove();
  }
  form.append(...typed.post.hidden.map((field) => make("input", { type: "hidden", ...field })));
  form.prepend(make("p", { id: "unsent", className: "notice refusal", textContent: document.body.dataset.unsent }));
  announce(document.body.dataset.unsent);
}

on("submit", ({ target, defaultPrevented }) => defaultPrevented || remember(target));

function resume(wentBack) {
  find("#unsent")?.remove();
  const typed = read("sessionStorage", "typed");
  if (typed?.post && find("[data-offline-page]")) {
    find("[data-typed-kept]")?.removeAttribute("hidden");
    find("[data-action=retry]").href = typed.post.address;
    write("sessionStorage", "typed", { ...typed, failed: true });
  } else if (typed) {
    write("sessionStorage", "typed");
    // Any answer of ours would have cleared it, so Back comes from the browser's own error page.
    if (!typed.post) restore(typed, fields());
    else if ((typed.failed || wentBack) && typed.post.address === address()) restorePost(typed);
  }
}

resume(performance.getEntriesByType("navigation")[0]?.type === "back_forward");
// Back may also bring the page back as it was left, and then no script starts again.
addEventListener("pageshow", ({ persisted }) => persisted && resume(true));
