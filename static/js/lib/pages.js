// Shows the children of each [data-pages] element in turn, where a wall has more than fits it.

const secondsEach = 10;

// The clock chooses the page, so a redraw does not start again from the first.
function turn() {
  for (const book of document.querySelectorAll("[data-pages]")) {
    const shown = Math.floor(Date.now() / 1000 / secondsEach) % book.children.length;
    for (const [i, page] of [...book.children].entries()) page.toggleAttribute("hidden", i !== shown);
  }
}

document.addEventListener("game:drawn", turn);
setInterval(turn, 1000);
turn();
