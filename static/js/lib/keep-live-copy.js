// Keeps a copy of a live sheet, before any script draws on it. Those of other rooms go, unless moves wait in them.
import { dropCopy, keepCopy } from "./copies.js";
import { find } from "./dom.js";
import { Outbox, outboxNames } from "./outbox.js";

const { page } = find("#connection").dataset;

keepCopy(page).catch(() => {});

for (const name of outboxNames().filter((other) => other.startsWith("/r/") && other !== page)) {
  const outbox = new Outbox(name);
  outbox.update(() => {});
  if (!outbox.read().html) dropCopy(name);
}
