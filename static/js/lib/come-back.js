// Leaves the offline page by itself once the server answers, since a turn's clock may be running.

const pause = 2000;
const longestTry = 6000;

async function comeBack() {
  const address = location.pathname + location.search;
  const request = { method: "HEAD", signal: AbortSignal.timeout?.(longestTry) };
  const answer = await fetch(address, request).catch(() => undefined);
  if (!answer || answer.status >= 500) setTimeout(comeBack, pause);
  // Only a post has this address, so the screen is the one before.
  else if (answer.status === 405) history.back();
  else location.replace(address);
}

// A warning that typed text was not saved stays until it has been read.
const mayLeave = document.querySelector("[data-offline-page] [data-typed-kept][hidden]");
if (mayLeave && location.pathname !== document.body.dataset.offline) {
  document.querySelector("[data-comes-back]")?.removeAttribute("hidden");
  setTimeout(comeBack, pause);
}
