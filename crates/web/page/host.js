// What the game calls on its worker. `src/page.rs` has the other side.

/** @import { ToPage } from "./messages.js" */

/** A worker cannot reach the page's storage, so it has a copy. @type {Map<string, string>} */
export const stored = new Map();
/** Every file that has been dropped. @type {File[]} */
export const dropped = [];

/** @param {ToPage} message */
export function tell(message) {
  postMessage(message);
}

/** @param {string} name */
export function recall(name) {
  return stored.get(name);
}

/** @param {string} name @param {string} text */
export function keep(name, text) {
  stored.set(name, text);
  tell({ kind: "keep", name, text });
}

/** @param {string} name @param {BlobPart} contents */
export function download(name, contents) {
  tell({ kind: "download", name, contents: new Blob([contents]) });
}

export function toggleFullScreen() {
  tell({ kind: "full-screen" });
}

/** @param {number} file @param {number} offset @param {Uint8Array} buffer */
export function readDropped(file, offset, buffer) {
  const part = dropped[file].slice(offset, offset + buffer.length);
  buffer.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(part)));
  return part.size;
}
