// Joins the page to the worker that runs the game.

/** @import { NamedFile, ToPage, ToWorker } from "./messages.js" */

import { filesOf, gamepads, listen } from "./input.js";
import { Speaker } from "./speaker.js";

const WELCOME =
  "Drop an elevation file to fly over it, or a sky, a map or a DAT to see it. Files stay on your machine.";
/** What the game's own keys in the browser's storage start with. */
const PREFIX = "duskwing/";
/** A screen with more lines than this gets larger pixels. */
const MOST_LINES = 1080;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const status = /** @type {HTMLOutputElement} */ (document.querySelector("output"));
const picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const panorama = /** @type {HTMLElement} */ (document.getElementById("panorama"));
const worker = new Worker("worker.js", { type: "module" });
const speaker = new Speaker();

/** @param {ToWorker} message */
const send = (message) => worker.postMessage(message);
const pixelsPerPoint = () =>
  devicePixelRatio / Math.max(1, Math.ceil((canvas.clientHeight * devicePixelRatio) / MOST_LINES));

worker.addEventListener("error", () => {
  status.textContent =
    "The game cannot start. It must be served over HTTP, to a browser with WebAssembly SIMD.";
});
worker.addEventListener("message", (/** @type {MessageEvent<ToPage>} */ { data }) => {
  switch (data.kind) {
    case "ready":
      return begin();
    case "drawn":
      speaker.play(data.sound);
      [canvas.ariaLabel, panorama.hidden] = [data.showing, data.showing !== "Sky"];
      holdMouse(data.holdsMouse);
      return requestAnimationFrame(askForFrame);
    case "keep":
      return keep(data.name, data.text);
    case "download": {
      const href = URL.createObjectURL(data.contents);
      Object.assign(document.createElement("a"), { href, download: data.name }).click();
      return setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    case "full-screen":
      return toggleFullScreen();
    case "remark":
      status.textContent = data.words;
  }
});

const surface = canvas.transferControlToOffscreen();
worker.postMessage({ kind: "start", canvas: surface, stored: recallAll() }, [surface]);

function begin() {
  status.textContent = WELCOME;
  listen(canvas, pixelsPerPoint, send);
  for (const name of ["keydown", "pointerdown"]) addEventListener(name, () => speaker.wake());
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue)
      send({ kind: "stored", name: key.slice(PREFIX.length), text: newValue });
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    if (event.dataTransfer) open(await filesOf(event.dataTransfer));
  });
  picker.addEventListener("change", () => {
    open([...(picker.files ?? [])].map((file) => ({ name: file.name, file })));
    picker.value = "";
  });
  onClick("open", () => picker.click());
  onClick("panorama", () => send({ kind: "panorama" }));
  onClick("full-screen", toggleFullScreen);
  canvas.focus();
  askForFrame();
}

function askForFrame() {
  gamepads().forEach(send);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((points) =>
    Math.round(points * pixelsPerPoint()),
  );
  send({ kind: "frame", time: performance.now(), width, height, samples: speaker.room });
}

/** @param {NamedFile[]} files */
function open(files) {
  if (files.length === 0) return;
  status.textContent = `Reading ${files[0].name}…`;
  canvas.focus();
  send({ kind: "open", time: performance.now(), files });
}

/** @param {string} id @param {() => void} act */
function onClick(id, act) {
  document.getElementById(id)?.addEventListener("click", () => {
    canvas.focus();
    act();
  });
}

/** A browser may refuse this or full screen at any time, and the game then goes on without. @param {boolean} holds */
function holdMouse(holds) {
  if (holds === (document.pointerLockElement === canvas)) return;
  if (!holds) document.exitPointerLock();
  else if (navigator.userActivation.isActive) canvas.requestPointerLock()?.catch(() => {});
}

function toggleFullScreen() {
  (document.fullscreenElement ? document.exitFullscreen() : canvas.requestFullscreen()).catch(
    () => {},
  );
}

/** A browser that is set to store nothing throws even on reading. */
function recallAll() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(own.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/** @param {string} name @param {string} text */
function keep(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    status.textContent = "Not saved: this browser lets the page store no more.";
  }
}
