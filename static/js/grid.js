// Lets a club's typed scores wait for a signal, as balls do.
import { isCopy, keepCopy } from "./lib/copies.js";
import { find, findAll } from "./lib/dom.js";
import { countOf, newID, Outbox } from "./lib/outbox.js";
import { say, showWaiting } from "./lib/unsaved.js";
import { adopt, submitPlainly, takeOver } from "./lib/waiting-form.js";

/** @type {HTMLFormElement} */
const form = find("[data-totals]");
const path = form.getAttribute("action") ?? "";
const outbox = new Outbox(path);
/** @type {HTMLInputElement[]} */
const boxes = findAll(".grid .field input");
/** The post that this page is waiting to see saved. @type {URLSearchParams | undefined} */
let posted;
/** Where its button leads once it is. @type {string | undefined} */
let next;

/** scoreIn is 0 for an empty box. @param {string} typed */
const scoreIn = (typed) => Number(typed.normalize("NFKC").trim().replace(/^-$/, ""));

/** @param {URLSearchParams} fields @param {HTMLInputElement} box */
const typedIn = (fields, box) => fields.getAll(box.name)[boxes.filter(({ name }) => name === box.name).indexOf(box)];

/** @param {URLSearchParams} fields @param {string} name */
const wasIn = (fields, name) => (fields.get(name.replace("scores", "was")) ?? "").split(" ");

/** changedIn lists the boxes to which a post gives another score. @param {URLSearchParams} fields */
const changedIn = (fields) =>
  boxes.filter((box) => {
    const was = wasIn(fields, box.name)[boxes.filter(({ name }) => name === box.name).indexOf(box)];
    return was !== undefined && scoreIn(typedIn(fields, box)) !== Number(was);
  });

/** setWas notes the score that a box is meant to replace. @param {HTMLInputElement} box @param {(column: number) => string | number} scoreAt */
function setWas(box, scoreAt) {
  const field = find(`[name=${box.name.replace("scores", "was")}]`);
  const column = boxes.filter(({ name }) => name === box.name).indexOf(box);
  field.value = Object.assign(field.value.split(" "), { [column]: scoreAt(column) }).join(" ");
}

/** restore puts a waiting post's scores and absences back. @param {URLSearchParams} fields */
function restore(fields) {
  for (const mark of findAll(".absences [type=checkbox]")) mark.checked = fields.getAll(mark.name).includes(mark.value);
  for (const box of changedIn(fields)) {
    box.defaultValue = box.value = typedIn(fields, box);
    setWas(box, (column) => wasIn(fields, box.name)[column]);
  }
}

function follow() {
  const { moves, held, failing } = outbox.read();
  showWaiting(countOf(moves), failing);
  if (moves.length > 0 || !posted) return;
  const saved = posted;
  posted = undefined;
  // The server's own page says which scores clash.
  if (held.length > 0) {
    outbox.update((state) => state.held.splice(0));
    return submitPlainly(form);
  }
  if (boxes.every((box) => box.value === box.defaultValue)) return location.assign(next ?? `${path}?saved=1`);
  // More is being typed, so the page stays.
  for (const box of changedIn(saved)) setWas(box, () => scoreIn(typedIn(saved, box)));
}

const sender = adopt(outbox, follow);

takeOver("[data-totals]", (_, fields, button) => {
  next = button?.dataset.next;
  if (next) fields.delete("then");
  const hasWaited = isCopy || Boolean(outbox.read().failing) || !navigator.onLine;
  const slip = boxes.find(({ value }) => !/^(\d*|-)$/.test(value.normalize("NFKC").trim()) || scoreIn(value) > 300);
  if (slip || fields.has("then")) {
    if (hasWaited) say(slip && form.dataset.invalid);
    slip?.focus();
    return hasWaited;
  }
  posted = fields;
  for (const box of boxes) box.defaultValue = box.value;
  // Each post has every box, so it stands for the ones before.
  outbox.update((state) =>
    Object.assign(state, {
      moves: [{ id: newID(), path, fields: fields.toString(), count: changedIn(fields).length, leadsTo: "saved=1" }],
    }),
  );
  follow();
  sender.sendAll();
  return true;
});

if ("posted" in document.body.dataset) {
  outbox.update((state) => state.moves.splice(0)); // A plain post has had its answer.
} else {
  keepCopy(path).catch(() => {});
  const { moves, held } = outbox.read();
  const last = moves.at(-1) ?? held.at(-1);
  posted = last && new URLSearchParams(last.fields);
  if (posted) restore(posted);
  follow();
}
find("[data-in-copy]").hidden = !isCopy;
sender.sendSoon();
