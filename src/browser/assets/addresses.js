// A screen's path, such as `/t/referee/prepare`, stands in the page's fragment as `#/referee/prepare`.

export const HOME = "/t/referee";

/** @param {string} path */
export const fragmentOf = (path) => path.replace(/^\/t\//, "#/");

/** @param {string} link A path, or its fragment. */
export const pathOf = (link) => link.replace(/^#\//, "/t/");

export const shownPath = () => (location.hash.startsWith("#/") ? pathOf(location.hash) : HOME);

/** @param {string} path */
export const isDisplay = (path) => /^\/t\/display\b/.test(path);

/**
 * For taking a path apart. Nothing is ever asked of this host, which cannot exist.
 * @param {string} path
 */
export const urlOf = (path) => new URL(pathOf(path), "https://hardpoint.invalid");

/** @param {URL} address */
export const wholePath = (address) => address.pathname + address.search + address.hash;
