// Each game's cookie is sent only under that game's path, so the home page has to fetch what is in progress.
import { find, findAll } from "./lib/dom.js";

async function offerToResume(link) {
  for (const url of link.dataset.resume.split(" ")) {
    const answer = await fetch(url);
    if (answer.status !== 200) continue;
    const { path, label } = await answer.json();
    link.href = path;
    find(".button", link).textContent = label;
    return;
  }
}

for (const link of findAll("[data-resume]")) offerToResume(link).catch(() => {});
