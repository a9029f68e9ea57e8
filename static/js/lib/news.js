// @ts-nocheck
// Reads others' moves to a screen reader: only what has changed, and not too often.
import { announce, findAll } from "./dom.js";

const pause = 2000;
// For what changes with every player of a crowd.
const slowPause = 15000;

let lastAt = -slowPause;
let timer;
let dueAt;
let waiting;

export function tellNews(before, after) {
  const known = findAll("[data-news]", before).map((element) => element.textContent);
  const news = findAll("[data-news]", after).filter((element) => !known.includes(element.textContent));
  if (news.length === 0) return;
  const at = lastAt + (news.every(({ dataset }) => dataset.news === "slow") ? slowPause : pause);
  if (waiting && at > dueAt) return;
  waiting = news.map((element) => element.textContent).join(" ");
  dueAt = at;
  clearTimeout(timer);
  timer = setTimeout(() => {
    announce(waiting);
    waiting = undefined;
    lastAt = performance.now();
  }, at - performance.now());
}
