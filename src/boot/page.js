// Unpacks the WebAssembly that the page carries, starts it, and defines `window.seawall`.
// The syntax here is old on purpose: an old browser must get far enough to show its sentence.
(function () {
  var pristine = document.documentElement.cloneNode(true);

  /** @param {string} id */
  function textOf(id) {
    var element = document.getElementById(id);
    return (element && element.textContent) || "";
  }

  /** The small module of crates/unpack. */
  function startUnpacker() {
    var bytes = Uint8Array.from(atob(textOf("unpacker")), function (letter) {
      return letter.charCodeAt(0);
    });
    var unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked).arrayBuffer().then(function (wasm) {
      return WebAssembly.instantiate(wasm);
    });
  }

  /** @param {WebAssembly.WebAssemblyInstantiatedSource} source */
  function compile(source) {
    var unpacker = /** @type {Unpacker} */ (source.instance.exports);
    var letters = textOf("wasm");
    var length = Number(/** @type {HTMLElement} */ (document.getElementById("wasm")).dataset.bytes);
    // Each call may grow the memory, which replaces its buffer.
    var room = unpacker.room_for(letters.length);
    var inbox = new Uint8Array(unpacker.memory.buffer, room, letters.length);
    new TextEncoder().encodeInto(letters, inbox);
    var start = unpacker.unpack(length);
    return WebAssembly.compile(new Uint8Array(unpacker.memory.buffer, start, length));
  }

  /** @param {WebAssembly.Module} module */
  function start(module) {
    var worker = new Blob([textOf("glue"), textOf("worker")], { type: "text/javascript" });
    return wasm_bindgen({ module_or_path: module }).then(function () {
      return wasm_bindgen.start(module, URL.createObjectURL(worker), pristine);
    });
  }

  function apologise() {
    var sentence = document.getElementById("cannot-start");
    if (sentence) sentence.hidden = false;
  }

  if (typeof Promise === "undefined") return apologise();
  var ready = Promise.resolve().then(startUnpacker).then(compile).then(start);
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
