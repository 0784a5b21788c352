// Follows the wasm-bindgen glue in every worker. The first message brings the compiled module, a
// port to whoever gives this worker its work, and a port to each worker that it gives work to.

/** @param {MessageEvent<[WebAssembly.Module, boolean]>} event */
self.onmessage = function (event) {
  const [module, coordinates] = event.data;
  const [employer, ...helpers] = event.ports;
  wasm_bindgen.initSync({ module });
  if (coordinates) wasm_bindgen.coordinate(employer, helpers);
  else wasm_bindgen.help(employer);
};
