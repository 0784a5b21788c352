/** What the wasm-bindgen glue defines, with the functions that the Rust side exports. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start(module: WebAssembly.Module, workerUrl: string, pristine: Node): Promise<void>;
  run_script(request: object): Promise<unknown>;
  coordinate(page: MessagePort, helpers: MessagePort[]): void;
  help(coordinator: MessagePort): void;
};

interface Window {
  /** Set by the benchmark. */
  stall: number;
  seawall: { ready: Promise<void>; run(request: object): Promise<any> };
}

type Unpacker = {
  memory: WebAssembly.Memory;
  room_for(letters: number): number;
  unpack(length: number): number;
};
