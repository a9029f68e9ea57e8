// Sends the moves that wait in other games than this page's. site.js loads it when there are any.
import { find, on } from "./lib/dom.js";
import { countOf, Outbox, outboxNames, ownSheet } from "./lib/outbox.js";
import { Sender } from "./lib/sender.js";
import { showWaiting } from "./lib/unsaved.js";

/** @type {Map<string, Outbox>} */
const outboxes = new Map();
let hasTyped = false;

/** A page with moves of its own has taken their outbox, and the line that counts them. */
const ownName = () => document.body.dataset.outbox;
const others = () => [...outboxes.values()].filter(({ name }) => name !== ownName());

function show() {
  const states = others().map((outbox) => outbox.read());
  if (!ownName())
    showWaiting(
      countOf(states.flatMap(({ moves }) => moves)),
      states.some(({ failing }) => failing),
    );
  const unseen = others().find((outbox) => outbox.read().unseen);
  Object.assign(find("#attention"), { hidden: !unseen, href: unseen?.name ?? "" });
}

/** mayReload reports whether this page shows what a game's moves change, and has nothing to lose. @param {string} name */
function mayReload(name) {
  const shows = location.pathname.startsWith(
    { [ownSheet]: ownSheet, "/baseball/offline": "/baseball/stats" }[name] ?? name,
  );
  return shows && !ownName() && !hasTyped && !("posted" in document.body.dataset);
}

/** @param {string} name */
function watch(name) {
  // A live sheet's game is kept for its copy.
  const outbox = new Outbox(name, name === ownSheet || Boolean(new Outbox(name).read().html?.includes("data-model")));
  outboxes.set(name, outbox);
  new Sender(outbox, (exchange) => {
    const { moves, held, others } = outbox.read();
    const isAnswered = exchange && exchange.answer.outcome !== "lost";
    const needsLook = isAnswered && exchange.answer.outcome !== "saved" && held.length + (others?.length ?? 0) > 0;
    if (needsLook && name !== ownName()) outbox.update((state) => Object.assign(state, { unseen: true }));
    if (isAnswered && moves.length === 0 && mayReload(name)) location.reload();
    show();
  }).sendSoon();
}

function watchAll() {
  for (const name of outboxNames()) if (name !== ownName() && !outboxes.has(name)) watch(name);
  show();
}

// The room or night may be gone, so following the link is enough.
find("#attention").addEventListener("click", () => {
  others()
    .find((outbox) => outbox.read().unseen)
    ?.update((state) => Object.assign(state, { unseen: false }));
});
on("input", () => {
  hasTyped = true;
});
addEventListener("storage", watchAll);
addEventListener("pageshow", watchAll);
watchAll();
