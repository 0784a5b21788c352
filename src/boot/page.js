// Unpacks the WebAssembly that the page carries, starts it, and defines `window.seawall`.
// The syntax here is old on purpose: an old browser must get far enough to show its sentence.
(function () {
  /** @param {string} id */
  function textOf(id) {
    var element = document.getElementById(id);
    return (element && element.textContent) || "";
  }

  /** @returns {Promise<WebAssembly.Module>} */
  function compile() {
    var text = atob(textOf("wasm"));
    var bytes = new Uint8Array(text.length);
    for (var at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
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
