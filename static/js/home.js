// @ts-nocheck
// Each game's cookie is sent only under that game's path, so the home page has to fetch what is in progress.
import { find, findAll } from "./lib/dom.js";
import "./lib/kept-pages.js";

async function inProgress(url) {
  const answer = await fetch(url);
  return answer.status === 200 && answer.json();
}

async function offerToResume(link) {
  const game = (await Promise.all(link.dataset.resume.split(" ").map(inProgress))).find(Boolean);
  if (!game) return;
  link.href = game.path;
  find(".button", link).textContent = game.label;
}

for (const link of findAll("[data-resume]")) offerToResume(link).catch(() => {});
