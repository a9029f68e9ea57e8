// The page for an address that needs a signal. It leaves by itself once the server answers, since a turn's clock may be running.
import { find, findAll } from "./lib/dom.js";
import "./lib/kept-pages.js";
import { probe } from "./lib/probe.js";

const pause = 2000;
const address = location.pathname + location.search;

for (const element of findAll("[data-under]")) {
  element.hidden = !element.dataset.under.split(" ").some((/** @type {string} */ start) => address.startsWith(start));
}
find("[data-otherwise]").hidden = Boolean(find("p[data-under]:not([hidden])"));

async function comeBack() {
  const status = await probe(address);
  if (!status) setTimeout(comeBack, pause);
  // Only a post has this address, so the screen is the one before.
  else if (status === 405) history.back();
  else location.replace(address);
}

// A warning that typed text was not saved stays until it has been read.
if (find("[data-typed-kept]").hidden && location.pathname !== "/offline") {
  find("[name=next]").value = address;
  find("[data-comes-back]").hidden = false;
  setTimeout(comeBack, pause);
}
