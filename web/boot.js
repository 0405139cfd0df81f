// Starts the page. It is a plain script in old syntax, so that a browser can say what it lacks.
(function () {
  var here = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /**
   * @param {string} text
   * @returns {void}
   */
  function say(text) {
    var note = document.getElementById("waiting") || document.body.appendChild(document.createElement("p"));
    note.id = "waiting";
    note.textContent = text;
  }

  // The smallest module with a SIMD instruction.
  var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];
  var lacks =
    (typeof WebAssembly !== "object" && "WebAssembly") ||
    (!WebAssembly.validate(new Uint8Array(simd)) && "WebAssembly SIMD") ||
    (typeof Worker !== "function" && "web workers") ||
    (typeof HTMLDialogElement !== "function" && "dialogs");
  if (lacks) return say("Katachi needs " + lacks + ", which this browser lacks. A current Chrome, Edge, Firefox or Safari will do.");
  if (location.protocol === "file:") return say("Katachi cannot run from a file. Serve its folder with any static web server.");

  /** @type {(name: string) => [Worker, string]} */
  var start = function (name) {
    var worker = new Worker(new URL("worker.js", here), { name: name });
    worker.postMessage(null);
    // WebKit freezes a page that is left, and its engine would keep other tabs waiting for its locks.
    window.addEventListener("pagehide", function (event) {
      if (event.persisted) worker.terminate();
    });
    return [worker, name];
  };
  window.addEventListener("pageshow", function (event) {
    if (event.persisted) location.reload();
  });
  // The first engine starts now, so that it compiles while the page does.
  var early = [start("katachi-worker-" + Math.random())];
  Object.assign(window, {
    /** @type {(name: string) => [Worker, string]} */
    startEngine: function (name) {
      return early.pop() || start(name);
    },
    showCrash: say,
  });

  var wasm = fetch(new URL("page_bg.wasm", here));
  import(new URL("page.js", here).href)
    .then(function (page) {
      return page.default({ module_or_path: wasm });
    })
    .catch(function (error) {
      say("Katachi could not start: " + error.message + ". Check the connection and reload.");
    });
})();
