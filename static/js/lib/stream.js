// @ts-nocheck
// Keeps a room's event stream open while the page is in view.
import { find, on } from "./dom.js";

const line = find("#connection");
// The server beats every ten seconds. A phone that has slept leaves a stream dead without an error.
const longestSilence = 25000;
// A player whose clock runs cannot wait as long for the next try.
const longestPause = () => (find("[data-deadline]") ? 2000 : 15000);
const pollEvery = 3000;
// HTTP/1.1 allows six connections to a host, so only the tabs used last have a stream. The others poll.
const mostStreams = 3;
const tabs = window.BroadcastChannel && new BroadcastChannel("streams");
const thisTab = Math.random();
const laterTabs = new Set();

let source;
let timer;
let failures = 0;

// listen calls receive with each event's HTML, and refresh whenever one may have been missed.
export function listen(receive, refresh) {
  function after(delay, next) {
    clearTimeout(timer);
    timer = setTimeout(next, delay);
  }

  function close() {
    source?.close();
    source = undefined;
    clearTimeout(timer);
  }

  function alive() {
    failures = 0;
    line.hidden = true;
    after(longestSilence, fail);
  }

  // The pause is random, so that a restarted server is not met by everyone at once.
  function fail() {
    close();
    line.hidden = failures++ === 0;
    after(Math.min(longestPause(), 500 * 2 ** failures) * (0.5 + Math.random()), reopen);
  }

  function open() {
    close();
    if (document.hidden) return;
    if (laterTabs.size >= mostStreams) {
      line.hidden = true;
      return after(pollEvery, reopen);
    }
    source = new EventSource(line.dataset.events);
    source.onerror = fail;
    source.addEventListener("beat", alive);
    source.onmessage = ({ data }) => {
      alive();
      receive(data);
    };
    after(longestSilence, fail);
  }

  function reopen() {
    if (!document.hidden) refresh();
    open();
  }

  function takeTurn() {
    laterTabs.clear();
    if (!document.hidden) tabs?.postMessage(thisTab);
  }

  function wake() {
    takeTurn();
    reopen();
  }

  tabs?.addEventListener("message", ({ data }) => {
    if (laterTabs.add(data).size >= mostStreams && source) open();
  });
  on("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("focus", () => source || wake());
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("pagehide", close);
  takeTurn();
  open();
}
