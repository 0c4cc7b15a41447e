/** Defined by the `worker.js` that trunk generates. Once the wasm has started, it returns the running instance. */
declare function wasm_bindgen(source?: { module_or_path: string }): Promise<{ memory: WebAssembly.Memory }>;
