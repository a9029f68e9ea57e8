// Shows the children of each [data-pages] element in turn, where a wall has more than fits it.

const secondsEach = 10;

/** @type {string | undefined} */
let state;
let began = 0;

// A new state, such as a round's result, starts from the first page. Any other redraw goes on.
function turn() {
  const current = document.querySelector("#game")?.getAttribute("data-state") ?? "";
  if (current !== state) [state, began] = [current, Date.now()];
  for (const book of document.querySelectorAll("[data-pages]")) {
    const shown = Math.floor(Math.abs(Date.now() - began) / 1000 / secondsEach) % book.children.length;
    for (const [i, page] of [...book.children].entries()) page.toggleAttribute("hidden", i !== shown);
  }
}

document.addEventListener("game:drawn", turn);
setInterval(turn, 1000);
turn();
