// The copies of pages that the service worker shows when the network fails or is slow.

const root = document.documentElement;
// A cache is named after the folder of one release's files.
const cacheName = new URL("..", import.meta.url).pathname;
const mostKept = 6;

export const isCopy = root.hasAttribute("data-copy");

/** Service workers need HTTPS. Without one, a page goes on as long as it stays open. */
export const hasCopies = () => Boolean(navigator.serviceWorker?.controller);

/** copyOf is the address of a page's copy, which opens with no wait for the network. @param {string} address */
export const copyOf = (address) => `${new URL(address, location.href).pathname}?copy`;

/** keepCopy stores this page as the server drew it, with its files. Only the latest few are kept. @param {string} path */
export async function keepCopy(path) {
  if (isCopy || !window.caches) return;
  const page = /** @type {HTMLElement} */ (root.cloneNode(true));
  page.toggleAttribute("data-copy");
  page.querySelector("#notice")?.remove();
  const files = [...page.querySelectorAll("script, [rel=modulepreload], [rel=stylesheet]")];
  await navigator.serviceWorker.ready;
  const cache = await caches.open(cacheName);
  for (const file of files.map((element) => element.getAttribute("src") ?? element.getAttribute("href") ?? "")) {
    if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
  }
  const headers = {
    Date: new Date().toUTCString(),
    Title: encodeURIComponent(document.title.replace(/ · Strike$/, "")),
  };
  await cache.put(path, new Response(`<!DOCTYPE html>${page.outerHTML}`, { headers }));
  for (const old of (await pagesIn(cache)).slice(0, -mostKept)) await cache.delete(old);
}

/** @param {Cache} cache */
const pagesIn = async (cache) => (await cache.keys()).filter(({ url }) => !url.includes(cacheName));

/** keptPages lists those of the last day, oldest first. */
export async function keptPages() {
  const [cache, day] = [await caches.open(cacheName), 24 * 3600 * 1000];
  const pages = [];
  for (const request of await pagesIn(cache)) {
    const headers = (await cache.match(request))?.headers;
    if (Date.now() - Date.parse(headers?.get("Date") ?? "") < day)
      pages.push({ address: request.url, title: decodeURIComponent(headers?.get("Title") ?? "") });
  }
  return pages;
}

/** @param {string} path */
export const dropCopy = (path) => window.caches?.open(cacheName).then((cache) => cache.delete(path));
