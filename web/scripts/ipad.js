// WebKit's wasm-gc crashes the tab on iOS and iPadOS 18 (pyodide/pyodide#5428 and #5670). Pyodide does without
// it there, up to 314.0.7. But it tells an iPad from a Mac by its touch points, which no worker is told of.
// Only a browser that can pause WebAssembly needs wasm-gc, so any other Mac may as well pass for an iPad.

if (!WebAssembly.Suspending) navigator.maxTouchPoints ??= 5;
