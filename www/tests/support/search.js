// Watches the worker's search from inside. It yields between slices by posting to a port, and that is held up here.

import { expect } from "@playwright/test";

/** Runs in the worker. */
function holdSlices() {
  const [post, reply] = [MessagePort.prototype.postMessage, self.postMessage];
  self.search = { slices: 0, cancelled: false, done: false };
  MessagePort.prototype.postMessage = function (message) {
    if (search.slices++ === 0) self.resume = () => post.call(this, message);
    else post.call(this, message);
  };
  self.postMessage = (message) => {
    search.done ||= search.slices > 0 && message.kind === "done";
    reply(message);
  };
  addEventListener("message", ({ data }) => {
    search.cancelled ||= data.kind === "cancel";
  });
}

/** The worker's current or next search waits after one more slice. */
export async function pauseSearch(page) {
  const [worker] = page.workers();
  await worker.evaluate(holdSlices);
  const state = () => worker.evaluate(() => search);
  return {
    /** After `act`, the search must end without another slice. */
    async expectToStop(act) {
      await expect.poll(state).toEqual({ slices: 1, cancelled: false, done: false });
      await act();
      await expect.poll(state).toMatchObject({ cancelled: true });
      await worker.evaluate(() => resume());
      await expect.poll(state).toEqual({ slices: 1, cancelled: true, done: true });
    },
  };
}
