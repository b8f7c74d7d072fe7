// A top-level `await` would be simpler, but Safari runs a module too early if two imports wait on the same one.

import moduleUrl from "../../wasm/deferred_bg.wasm?url";

let loading: Promise<unknown> | undefined;

async function load(): Promise<unknown> {
  const [bindings, file] = await Promise.all([import("../../wasm/deferred"), fetch(moduleUrl)]);
  return bindings.default({ module_or_path: await file.arrayBuffer() });
}

/** Code that is on its way, once the deferred module is ready for it. After a failure the next call tries again. */
export async function withDeferred<Code>(code: Promise<Code>): Promise<Code> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return (await Promise.all([code, loading]))[0];
}
