// Runs the page in lockstep with a test, so that nothing depends on how fast the machine is. Time passes, searches go
// on and the server is heard only within `lockstep.advance`, which ends when the page has nothing left to do.

/** Runs in a worker, before its script. A search yields between slices by posting to a port, and is parked there. */
export function gateWorker() {
  const [post, reply] = [MessagePort.prototype.postMessage, self.postMessage];
  const parked = [];
  let [open, slices] = [0, undefined];
  const goOn = () => {
    if (slices === undefined || parked.length < open) return;
    if (slices-- > 0 && parked.length > 0) return parked.shift()();
    slices = undefined;
    reply({ kind: "parked" });
  };
  MessagePort.prototype.postMessage = function (message) {
    parked.push(() => post.call(this, message));
    goOn();
  };
  self.postMessage = (message) => {
    if (message.kind !== "alive") reply(message);
    if (message.kind !== "done" && message.kind !== "failed") return;
    open--;
    goOn();
  };
  addEventListener("message", (event) => {
    if (event.data.kind === "cancel") return;
    if (event.data.kind !== "run") return void open++;
    event.stopImmediatePropagation();
    slices = event.data.slices;
    goOn();
  });
}

/** Runs in the page, before its scripts. `start` is the time at which the first page opens. */
export function installLockstep(start) {
  // What the browser is doing for the page.

  const pending = new Set();
  let activity = 0;
  const track = (promise) => {
    activity++;
    const ended = Promise.allSettled([promise]).then(() => pending.delete(ended));
    pending.add(ended);
    return promise;
  };
  const firstOf = (target, ...types) =>
    new Promise((resolve) => {
      for (const type of types) target.addEventListener(type, resolve, { once: true });
    });
  /** Tracks each call of a method until the promise that `end` makes of its result has settled. */
  const watch = (owner, name, end = (result) => result) => {
    const original = owner[name];
    owner[name] = function (...input) {
      const result = original.apply(this, input);
      track(end(result, ...input));
      return result;
    };
  };
  for (const [owner, ...names] of [
    [Response.prototype, "arrayBuffer", "json", "text"],
    [WebAssembly, "compile", "instantiate"],
    [IDBFactory.prototype, "databases"],
    [LockManager.prototype, "request"],
    [StorageManager.prototype, "estimate", "persist", "persisted"],
    [Clipboard.prototype, "writeText"],
    [HTMLImageElement.prototype, "decode"],
    [FontFaceSet.prototype, "load"],
  ])
    for (const name of names) watch(owner, name);
  watch(IDBFactory.prototype, "open", (request) => firstOf(request, "success", "error"));
  watch(IDBDatabase.prototype, "transaction", (transaction) => firstOf(transaction, "complete", "abort"));
  watch(History.prototype, "back", () => navigation.canGoBack && firstOf(window, "popstate"));
  watch(History.prototype, "forward", () => navigation.canGoForward && firstOf(window, "popstate"));
  watch(Node.prototype, "appendChild", (node) => node.rel === "stylesheet" && firstOf(node, "load", "error"));
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (use, ...format) {
    track(new Promise((resolve) => toBlob.call(this, resolve, ...format)).then(use));
  };
  const { postMessage } = MessagePort.prototype;
  watch(MessagePort.prototype, "postMessage");

  const tasks = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => {
      tasks.port1.onmessage = resolve;
      postMessage.call(tasks.port2, null);
    });
  async function quiet() {
    for (let seen; seen !== activity || pending.size > 0; ) {
      seen = activity;
      await Promise.all(pending);
      await nextTask();
    }
  }

  // The clock and entropy. Session storage carries the time over a reload.

  let now = Number(sessionStorage.now ?? start);
  const timers = new Map();
  let lastTimer = 0;
  const timer =
    (repeats) =>
    (run, delay = 0) => {
      timers.set(++lastTimer, { run, at: now + delay, every: repeats && delay });
      return lastTimer;
    };
  const clear = (id) => timers.delete(id);
  Object.assign(window, {
    setTimeout: timer(false),
    setInterval: timer(true),
    clearTimeout: clear,
    clearInterval: clear,
    Date: class extends Date {
      static now = () => now;
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [now]));
      }
    },
  });
  performance.now = () => now - start;
  function runTimer(until) {
    const [[id, first] = []] = [...timers].sort(([, a], [, b]) => a.at - b.at);
    if (!first || first.at > until) return false;
    now = Math.max(now, Math.ceil(first.at));
    if (first.every) first.at += first.every;
    else timers.delete(id);
    // An error in it is then the page's own.
    queueMicrotask(first.run);
    return true;
  }
  Math.random = () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;

  // Workers and the server, whose replies the page gets one at a time.

  const turns = [];
  const workers = new Set();
  // A review's helpers would race each other.
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      workers.add(this);
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        if (event.data.kind === "parked") this.onParked();
        else turns.push(() => this.deliver(event.data));
      });
    }
    deliver(data) {
      if (workers.has(this)) this.dispatchEvent(new MessageEvent("message", { data }));
    }
    async run(slices) {
      await new Promise((resolve) => {
        this.onParked = resolve;
        super.postMessage({ kind: "run", slices });
      });
      this.deliver({ kind: "alive" });
    }
    postMessage(request) {
      super.postMessage(request);
      turns.push(() => workers.has(this) && this.run(0));
    }
    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };

  const { fetch } = window;
  const streams = new Set();
  /** Reads a game's stream as it comes, and passes on only the message that has caught up with the game. */
  function holdStream(url, response, signal) {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let [text, latest, page] = [""];
    const stream = async () => {
      const { version } = await (await fetch(url.replace(/\/events$/, ""), { cache: "no-store" })).json();
      if (latest?.version >= version) return false;
      while (!(latest?.version >= version)) {
        const lines = (text + (await reader.read()).value).split("\n");
        text = lines.pop();
        for (const line of lines) if (line.startsWith("data:")) latest = JSON.parse(line.slice(5));
      }
      page.enqueue(new TextEncoder().encode(`data: ${JSON.stringify(latest)}\n\n`));
      return true;
    };
    const begin = (controller) => {
      page = controller;
    };
    streams.add(stream);
    signal.addEventListener("abort", () => {
      streams.delete(stream);
      page.error(signal.reason);
    });
    return new Response(new ReadableStream({ start: begin }), response);
  }
  /** News comes at the server's own pace, so the page hears only the first, which has it ask after everything. */
  function holdNews(response, signal) {
    const start = (page) => {
      page.enqueue(new TextEncoder().encode('data: {"kind":"everything"}\n\n'));
      signal.addEventListener("abort", () => page.error(signal.reason));
    };
    return new Response(new ReadableStream({ start }), response);
  }
  window.fetch = (address, request) => {
    const url = String(address);
    if (!url.includes("/api/")) return track(fetch(address, request));
    const send = async () => {
      const response = await fetch(url, request);
      if (response.ok && url.endsWith("/me/events")) return holdNews(response, request.signal);
      return response.ok && url.endsWith("/events") ? holdStream(url, response, request.signal) : response;
    };
    return new Promise((resolve) => turns.push(() => resolve(track(send()))));
  };

  async function settle(until) {
    for (let more = true; more; ) {
      await quiet();
      more = turns.length > 0;
      if (more) await turns.shift()();
      for (const stream of streams) more ||= await stream();
      more ||= runTimer(until);
    }
  }

  /** Lets the page finish what it has begun, and then lets `ms` pass, in which each search has `slices`. */
  async function advance(ms, slices) {
    await settle(now);
    for (const worker of workers) await worker.run(slices);
    const until = now + ms;
    await settle(until);
    sessionStorage.now = now = until;
    // Frames bring events too, and what is still moving or waiting for its font would be tapped in another place.
    await new Promise(requestAnimationFrame);
    await settle(now);
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Number.POSITIVE_INFINITY) animation.finish();
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  }

  window.lockstep = { advance, track };
}
