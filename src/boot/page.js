// Unpacks the WebAssembly that the page carries, starts it, and defines `window.seawall`.
// The syntax here is old on purpose: an old browser must get far enough to show its sentence.
(function () {
  /** @param {string} id */
  function textOf(id) {
    var element = document.getElementById(id);
    return (element && element.textContent) || "";
  }

  /** Undoes `base85` in xtask/src/bundle.rs. */
  function packedBytes() {
    var letters = new TextEncoder().encode(textOf("wasm"));
    var words = new Uint32Array(letters.length / 5);
    for (var at = 0; at < words.length; at++) {
      var word = 0;
      for (var place = 5 * at; place < 5 * at + 5; place++) {
        word = (Math.imul(word, 85) + letters[place] - (letters[place] > 60 ? 41 : 40)) | 0;
      }
      words[at] = word;
    }
    var element = /** @type {HTMLElement} */ (document.getElementById("wasm"));
    return new Uint8Array(words.buffer, 0, Number(element.dataset.bytes));
  }

  /** @returns {Promise<WebAssembly.Module>} */
  function compile() {
    var bytes = packedBytes();
    var unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked).arrayBuffer().then(function (wasm) {
      return WebAssembly.compile(wasm);
    });
  }

  /** @param {WebAssembly.Module} module */
  function start(module) {
    var worker = new Blob([textOf("glue"), textOf("worker")], { type: "text/javascript" });
    return wasm_bindgen({ module_or_path: module }).then(function () {
      return wasm_bindgen.start(module, URL.createObjectURL(worker));
    });
  }

  function apologise() {
    var sentence = document.getElementById("cannot-start");
    if (sentence) sentence.hidden = false;
  }

  if (typeof Promise === "undefined") return apologise();
  var ready = Promise.resolve().then(compile).then(start);
  ready.catch(apologise);
  window.seawall = {
    ready: ready,
    run: function (request) {
      return ready.then(function () {
        return wasm_bindgen.run_script(request);
      });
    },
  };
})();
