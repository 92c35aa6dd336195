// Starts the app, if the browser can run it.

import { partsIn } from "../ui/dom";
import type { Built } from "./built";
import { startApp } from "./shell";

declare const BUILT: Built;

/**
 * A minimal WebAssembly module that is valid only if the browser has SIMD, which the engine needs.
 */
const USES_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
const NEEDED = [
  "BroadcastChannel",
  "DecompressionStream",
  "HTMLDialogElement",
  "structuredClone",
  "WebAssembly",
] as const;

const parts = partsIn(document.body, { "not-started": "div", "why-not": "h1" });
if (!NEEDED.every((name) => window[name]) || !WebAssembly.validate(USES_SIMD)) {
  parts["why-not"].textContent = "This browser is too old for the app.";
} else if (!isSecureContext) {
  parts["not-started"].textContent = "This app works only at an address that begins with https.";
} else {
  parts["not-started"].remove();
  startApp(document.body, BUILT);
}
