// What a browser remembers. Storage can be switched off, and nothing depends on it.

/**
 * Gives what is kept under a key, after replacing it if there is a value.
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @param {string} [value]
 */
export function stored(place, key, value) {
  try {
    if (value !== undefined) window[place].setItem(key, value);
    return window[place].getItem(key);
  } catch {
    return null;
  }
}
