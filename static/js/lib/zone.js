// @ts-nocheck
// Tells the server the browser's time zone, for the daily puzzle and the dates in the scorebook.
import { find } from "./dom.js";

const cookie = `zone=1:${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
const stored = () => document.cookie.split("; ").includes(cookie);

if (!stored()) {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs HTTPS.
  document.cookie = `${cookie}; Path=/; Max-Age=34560000; SameSite=Lax${secure}`;
  if (!stored()) find("#no-cookies")?.removeAttribute("hidden");
  // A page drawn before the zone was known may be for another day.
  const shown = find("[data-today]")?.dataset.today ?? find("[name=date]")?.value;
  if (stored() && shown && shown !== new Date().toLocaleDateString("sv")) location.reload();
}
