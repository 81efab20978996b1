// The table of the tab that plays the campaign. It takes one request at a time, and answers once the result is stored.

import { Engine } from "./engine.js";
import { cover, download, languages, onPress, show, words } from "./notices.js";

/** @typedef {import("./engine.js").Answer} Answer */
/** @typedef {{method: string, target: string, body?: BodyInit | null, languages: string}} Request */
/**
 * What screens need of a table. It sends `change` when they are to be brought up to date.
 * @typedef {EventTarget & {request: (request: Request) => Promise<Answer>}} AnyTable
 */

/**
 * @param {{ok: boolean, done?: string, error?: string}} reply
 * @returns {Answer}
 */
function answerWith(reply) {
  return { status: reply.ok ? 200 : 503, headers: {}, body: new TextEncoder().encode(JSON.stringify(reply)) };
}

export class Table extends EventTarget {
  /** Whether another tab has the campaign now. This one then takes no more requests. */
  isElsewhere = false;
  #module;
  #campaigns;
  /** @type {Engine | undefined} */
  #engine;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #isSaved = true;
  #isDownloaded = false;
  /** @type {(() => void) | undefined} */
  #stopSimulation;

  /**
   * @param {WebAssembly.Module} module
   * @param {import("./storage.js").Campaigns} campaigns
   */
  constructor(module, campaigns) {
    super();
    this.#module = module;
    this.#campaigns = campaigns;
    onPress("stop", () => this.#stopSimulation?.());
    onPress("download", () => {
      download(`${campaigns.current}.campaign`, campaigns.bytesOf(campaigns.current ?? ""));
      this.#isDownloaded = true;
    });
    addEventListener("beforeunload", (event) => this.#isSaved || this.#isDownloaded || event.preventDefault());
  }

  /**
   * Starts the engine, or starts it again, on the files as they stand.
   * @param {string | undefined} name Without one, a new campaign is begun.
   */
  async open(name) {
    this.#engine?.end();
    this.#engine = new Engine();
    await this.#store(await this.#engine.call("open", this.#opening(this.#campaigns.names(), name)));
  }

  /**
   * @param {string[]} names
   * @param {string | undefined} name
   * @returns {import("./engine.js").Opening}
   */
  #opening(names, name) {
    return {
      module: this.#module,
      stored: names.map((name) => [name, this.#campaigns.bytesOf(name)]),
      name,
      page: location.href.replace(/[?#].*/, ""),
      seed: new URLSearchParams(location.search).get("seed"),
      languages: languages(),
    };
  }

  /** Leaves the campaign to a newer tab, unless this one holds play that the newer could not have read. */
  giveWay() {
    if (this.#isSaved) this.#leave();
  }

  #leave() {
    this.isElsewhere = true;
    this.#stopSimulation?.();
    cover("elsewhere");
    this.dispatchEvent(new Event("left"));
  }

  /** @param {import("./engine.js").Result} result */
  async #store({ blocks, current }) {
    if (current !== this.#campaigns.current) this.#stopSimulation?.();
    const saving = await this.#campaigns.save(blocks, current);
    if (saving === "elsewhere") return this.#leave();
    [this.#isSaved, this.#isDownloaded] = [saving === "saved", false];
    show("unsaved", !this.#isSaved);
    for (const reason of ["refused", "full"]) show(reason, reason === saving);
  }

  /**
   * @param {(engine: Engine) => Promise<import("./engine.js").Result>} work
   * @returns {Promise<Answer>}
   */
  #inTurn(work) {
    const answered = this.#queue.then(async () => {
      const refusal = answerWith({ ok: false, error: words("elsewhere") });
      if (this.isElsewhere || !this.#engine) return refusal;
      const result = await work(this.#engine).catch((fault) => console.error(fault));
      if (!result) {
        await this.open(this.#campaigns.current).catch((reason) => cover("unreadable", reason));
        return answerWith({ ok: false, error: words("fault") });
      }
      // A request that was refused in the end may have added a file.
      if (result.answer.isChanged || result.blocks.length > 0) await this.#store(result);
      if (this.isElsewhere) return refusal;
      if (result.answer.isChanged) this.dispatchEvent(new Event("change"));
      return result.answer;
    });
    this.#queue = answered.catch(() => {});
    return answered;
  }

  /** @param {Request} request */
  async request({ method, target, body, languages }) {
    let bytes = new Uint8Array();
    const answer = await this.#inTurn(async (engine) => {
      if (body) bytes = new Uint8Array(await new Response(body).arrayBuffer());
      return engine.call("request", method, target, bytes, languages);
    });
    return answer.isSimulation ? this.#simulate(target, bytes, languages) : answer;
  }

  /**
   * A second engine does it on a copy of the campaign, so the table plays on, and stopping it loses nothing.
   * @param {string} target
   * @param {Uint8Array} body
   * @param {string} languages
   */
  async #simulate(target, body, languages) {
    if (this.#stopSimulation) return answerWith({ ok: false, error: words("busy") });
    const { current = "" } = this.#campaigns;
    const copy = new Engine();
    /** @type {Promise<Answer>} */
    const stopped = new Promise((done) => (this.#stopSimulation = () => done(answerWith({ ok: true, done: words("stopped") }))));
    const finished = copy
      .call("open", this.#opening([current], current))
      .then(async () => (await copy.call("simulate", target, body, languages)).answer)
      .catch((fault) => (console.error(fault), answerWith({ ok: false, error: words("fault") })));
    show("simulating", true);
    const answer = await Promise.race([finished, stopped]);
    copy.end();
    this.#stopSimulation = undefined;
    show("simulating", false);
    return answer.isChanged ? this.#inTurn((engine) => engine.call("keepSimulation", answer.body, languages)) : answer;
  }
}
