// Loads the engine in a worker. The first message is the compiled module, if the parent has one.
// Until Rust listens, calls wait here. A failure goes to the parent as plain text.
const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {(cause: unknown) => void} */
const fail = (cause) => scope.postMessage(cause instanceof Error ? cause.message : String(cause));
scope.addEventListener("error", (event) => fail(event.message));
scope.addEventListener("unhandledrejection", (event) => fail(event.reason));

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const response = await fetch("engine_bg.wasm");
  // Streaming needs the right media type, which some static hosts do not send.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {WebAssembly.Module | null} compiled
 * @returns {Promise<void>}
 */
async function load(compiled) {
  /** @type {unknown[]} */
  const waiting = [];
  scope.onmessage = (/** @type {MessageEvent} */ event) => waiting.push(event.data);
  // The parent waits for this lock, and so learns if the worker dies.
  const alive = new Promise((held) => {
    if (!navigator.locks) return held(null);
    navigator.locks.request(scope.name, () => new Promise(() => held(null))).catch(held);
  });
  const compiling = compiled ?? compile();
  importScripts("engine.js");
  const [module] = await Promise.all([compiling, alive]);
  Object.assign(scope, {
    /** @type {(name: string) => [Worker, string]} */
    startEngine(name) {
      const worker = new Worker("worker.js", { name });
      worker.postMessage(module);
      return [worker, name];
    },
  });
  await wasm_bindgen({ module_or_path: module });
  scope.onmessage = null;
  for (const data of waiting) scope.dispatchEvent(new MessageEvent("message", { data }));
}

scope.onmessage = (/** @type {MessageEvent} */ event) => load(event.data);
