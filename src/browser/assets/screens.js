// Shows each screen in a frame of its own, so that it starts as clean as a page from a server does.

import { HOME, fragmentOf, pathOf, shownPath, urlOf, wholePath } from "./addresses.js";
import { hostFor } from "./host.js";
import { withLocalLinks } from "./links.js";
import { cover, download, languages, say, words } from "./notices.js";

const HOOK = URL.createObjectURL(new Blob(["globalThis.hardpointHost = frameElement.hardpointHost;"], { type: "text/javascript" }));

/** @param {string} disposition */
function fileNameIn(disposition) {
  const [, encoded] = /filename\*=UTF-8''([^;]+)/i.exec(disposition) ?? [];
  return encoded ? decodeURIComponent(encoded) : (/filename="([^"]*)"/.exec(disposition)?.[1] ?? "");
}

/** @param {HTMLElement} button */
async function copyLink(button) {
  const field = /** @type {HTMLInputElement} */ (button.ownerDocument.getElementById("encounter-link"));
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has only the older way. If that fails too, the link is selected for the user to copy.
    if (!button.ownerDocument.execCommand("copy")) return;
  }
  button.textContent = words("copied");
}

export class Screens {
  #table;
  /** @type {{frame: HTMLIFrameElement, closing: AbortController} | undefined} */
  #shown;
  #journeys = 0;

  /** @param {import("./table.js").AnyTable} table */
  constructor(table) {
    this.#table = table;
    table.addEventListener("left", () => (this.#journeys++, this.#close()));
    // A frame is printed only as far as it reaches.
    addEventListener("beforeprint", () => this.#shown?.frame.style.setProperty("height", `${this.#shown.frame.contentDocument?.documentElement.scrollHeight}px`));
    addEventListener("afterprint", () => this.#shown?.frame.style.removeProperty("height"));
  }

  /**
   * As a browser follows a link: to a screen, or to a download.
   * @param {string} link
   * @returns {Promise<void>}
   */
  async go(link, replaces = false) {
    const address = urlOf(link);
    const journey = ++this.#journeys;
    const { status, headers, body } = await this.#table.request({ method: "GET", target: address.pathname + address.search, languages: languages() });
    if (headers["content-disposition"]) return download(fileNameIn(headers["content-disposition"]), body);
    if (journey !== this.#journeys) return;
    if (headers.location) return this.go(headers.location, replaces);
    const text = new TextDecoder().decode(body);
    // An address that was mistyped, or is from another version.
    if ([400, 403, 404, 405].includes(status) && !this.#shown && address.pathname !== HOME) return this.go(HOME, true);
    if (!headers["content-type"]?.startsWith("text/html")) return say(status === 503 ? JSON.parse(text).error : text, true);
    const html = await withLocalLinks(text, this.#table);
    if (journey !== this.#journeys) return;
    const path = wholePath(address);
    history[replaces || path === shownPath() ? "replaceState" : "pushState"](null, "", fragmentOf(path));
    await this.#show(html, journey);
    if (address.hash) this.#scrollTo(address.hash);
  }

  /**
   * The new frame loads behind the old one.
   * @param {string} html
   * @param {number} journey
   */
  async #show(html, journey) {
    const [frame, closing] = [document.createElement("iframe"), new AbortController()];
    const hardpointHost = hostFor(this.#table, frame, closing.signal, (path, replaces) => void this.go(path, replaces));
    Object.assign(frame, { hardpointHost, allow: "fullscreen; autoplay; clipboard-write", srcdoc: html.replace("<head>", `<head><script src="${HOOK}"></script>`) });
    document.getElementById("screens")?.prepend(frame);
    await new Promise((loaded) => (frame.onload = loaded));
    const inside = frame.contentDocument;
    if (journey !== this.#journeys || !inside) return (closing.abort(), frame.remove());
    this.#close();
    this.#shown = { frame, closing };
    frame.id = "screen";
    document.title = frame.title = inside.title;
    const mirror = () => {
      document.documentElement.lang = inside.documentElement.lang;
      document.documentElement.dataset.theme = inside.documentElement.dataset.theme;
    };
    new MutationObserver(mirror).observe(inside.documentElement, { attributes: true });
    mirror();
    // On the window, so that the screen's own scripts come first.
    frame.contentWindow?.addEventListener("click", (event) => this.#click(event));
    frame.contentWindow?.addEventListener("submit", (event) => this.#submit(event));
    cover(null);
    say("", false);
    frame.contentWindow?.focus();
  }

  #close() {
    this.#shown?.closing.abort();
    this.#shown?.frame.remove();
    this.#shown = undefined;
  }

  /** @param {string} fragment */
  #scrollTo(fragment) {
    const target = this.#shown?.frame.contentDocument?.getElementById(fragment.slice(1));
    target?.scrollIntoView();
    target?.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const pressed = /** @type {Element} */ (event.target).closest?.("a[href], #copy-link");
    if (!pressed || event.defaultPrevented) return;
    if (pressed.id === "copy-link") return void copyLink(/** @type {HTMLElement} */ (pressed));
    const link = pathOf(pressed.getAttribute("href") ?? "");
    if (link.startsWith("blob:")) return;
    event.preventDefault();
    if (link.startsWith("#")) this.#scrollTo(link);
    else if (link.startsWith("?")) void this.go(urlOf(shownPath()).pathname + link);
    else if (!link.startsWith("/")) open(link, "_blank", "noopener,noreferrer");
    else if (pressed.matches("[target=_blank]") && link.startsWith("/t/display")) open(fragmentOf(link), "hardpoint-display", "popup,width=1280,height=720");
    else void this.go(link);
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented || form.getAttribute("method") === "dialog") return;
    event.preventDefault();
    const address = urlOf(form.getAttribute("action") ?? shownPath());
    address.search = String(new URLSearchParams(Array.from(new FormData(form, event.submitter), ([key, value]) => [key, String(value)])));
    void this.go(wholePath(address));
  }
}
