// Loads the engine in a worker. The first message is the compiled module, if the parent has one.
// Until Rust listens, calls wait here. A failure goes to the parent as plain text, except that `boot.js`, which has
// no module to give, first gets a LoadReport.
const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {(cause: unknown) => void} */
const fail = (cause) => scope.postMessage(cause instanceof Error ? cause.message : String(cause));
/** @type {(missingFile: LoadReport["missingFile"]) => void} */
const report = (missingFile) => scope.postMessage({ missingFile });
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
 * @returns {Promise<WebAssembly.Module>} Rejects with the name of the file that is missing, or is something else.
 */
async function fetchFiles(compiled) {
  const compiling = compiled ?? compile().catch(() => null);
  try {
    importScripts("engine.js");
  } catch {
    throw "engine.js";
  }
  return (await compiling) ?? Promise.reject("engine_bg.wasm");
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
  /** @type {WebAssembly.Module} */
  let module;
  try {
    module = await fetchFiles(compiled);
  } catch (file) {
    return compiled ? fail(`${file} could not be loaded`) : report(String(file));
  }
  if (!compiled) report(null);
  await alive;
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
