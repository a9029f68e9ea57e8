// Links to the live sheets and score grids that the phone has kept today, since a copy of a page knows nothing of them.
import { keptPages } from "./copies.js";
import { find, make } from "./dom.js";

async function offerKeptPages() {
  const place = find("[data-kept-pages]");
  for (const { address, title } of place ? await keptPages() : []) {
    place.prepend(
      make("a", { href: address, className: "button", textContent: `${place.dataset.keptPages} ${title}` }),
    );
    place.hidden = false;
  }
}

offerKeptPages().catch(() => {});
