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

  var failure = "";

  /**
   * Says why Katachi cannot run. What fails after that is a consequence, and is not told.
   * @param {string} cause
   * @returns {void}
   */
  function giveUp(cause) {
    if (failure) return;
    failure = "Katachi could not start: " + cause + ". Check the connection and reload.";
    say(failure);
  }

  /**
   * Hosts may let the browser keep a build's files for ever, so a wrong answer would outlast a reload. This loads
   * the page again only once it has replaced such an answer with a right one, and so cannot loop.
   * @param {URL} file
   * @returns {void}
   */
  function replaceStale(file) {
    /** @type {(response: Response) => boolean} */
    var isRight = function (response) {
      return response.ok && !/html/.test(response.headers.get("content-type") || "");
    };
    fetch(file, { cache: "only-if-cached", mode: "same-origin" })
      .then(function (kept) {
        return isRight(kept) ? null : fetch(file, { cache: "reload" });
      })
      .then(function (fresh) {
        // The browser keeps only an answer that was read to its end.
        return fresh && isRight(fresh) ? fresh.arrayBuffer() : null;
      })
      .then(function (content) {
        if (content) location.reload();
      })
      .catch(function () {});
  }

  /**
   * @param {string} file Is missing, or the host sent something else in its place, such as its fallback page.
   * @returns {void}
   */
  function giveUpOn(file) {
    if (!failure) replaceStale(new URL(file, here));
    giveUp("its file " + file + " could not be loaded");
  }

  /**
   * Keeps a failure to load from the page's own listeners, which would take it for a crash and start another worker.
   * @param {Worker} worker
   * @returns {void}
   */
  function watchLoading(worker) {
    /** @type {(event: Event, missingFile: LoadReport["missingFile"]) => void} */
    var settle = function (event, missingFile) {
      event.stopImmediatePropagation();
      event.preventDefault();
      worker.onerror = worker.onmessage = null;
      if (!missingFile) return;
      worker.terminate();
      giveUpOn(missingFile);
    };
    worker.onerror = function (event) {
      settle(event, "worker.js");
    };
    worker.onmessage = function (event) {
      if (event.data && event.data.missingFile !== undefined) settle(event, event.data.missingFile);
    };
  }

  /** @type {(name: string) => [Worker, string]} */
  var start = function (name) {
    var worker = new Worker(new URL("worker.js", here), { name: name });
    watchLoading(worker);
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

  var compiling = fetch(new URL("page_bg.wasm", here))
    .then(function (response) {
      // Streaming needs the right media type, which some static hosts do not send.
      if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
      return response.arrayBuffer().then(WebAssembly.compile);
    })
    .catch(function () {
      giveUpOn("page_bg.wasm");
    });
  // These come before `page.js`, which imports them, so that the right one is named.
  var importing = ["language.js", "files.js", "device.js", "offers.js", "page.js"].reduce(function (earlier, file) {
    return earlier.then(function () {
      return import(new URL(file, here).href).catch(function () {
        giveUpOn(file);
      });
    });
  }, /** @type {Promise<any>} */ (Promise.resolve()));
  Promise.all([importing, compiling])
    .then(function (loaded) {
      return failure || loaded[0].default({ module_or_path: loaded[1] });
    })
    .then(function () {
      // The page takes the note away as it starts.
      if (failure) say(failure);
    })
    .catch(function (error) {
      giveUp(error.message);
    });
})();
