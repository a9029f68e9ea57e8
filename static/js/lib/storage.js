// @ts-nocheck
// The browser's storage, which may be blocked or full. Each value carries the version of its format.
const version = 1;

// read returns undefined if there is no value. area is "localStorage" or "sessionStorage".
export function read(area, key) {
  try {
    const stored = JSON.parse(window[area].getItem(key));
    return stored?.version === version ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

// write removes the key if there is no value, and reports whether it worked.
export function write(area, key, value) {
  try {
    if (value) window[area].setItem(key, JSON.stringify({ version, value }));
    else window[area].removeItem(key);
    return true;
  } catch {
    return false;
  }
}
