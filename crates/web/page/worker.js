// Runs the game, and draws it.

/** @import { ToWorker } from "./messages.js" */

import load, { App } from "./duskwing.js";
import { download, dropped, stored, tell } from "./host.js";

/** @type {App} */
let app;
/** @type {OffscreenCanvas} */
let canvas;

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if (data.kind === "start") {
      await load();
      for (const [name, text] of Object.entries(data.stored)) stored.set(name, text);
      [app, canvas] = [new App(), data.canvas];
      tell({ kind: "ready" });
    } else {
      obey(data);
    }
  } catch (error) {
    tell({ kind: "remark", words: error instanceof Error ? error.message : String(error) });
  }
});

/** @param {Exclude<ToWorker, { kind: "start" }>} message */
function obey(message) {
  switch (message.kind) {
    case "key":
      return app.key(message.time, message.code, message.isDown);
    case "typed":
      return app.typed(message.time, message.character);
    case "mouse":
      return app.mouse(message.time, ...message.by, ...message.at);
    case "focus":
      return app.focus(message.time, message.hasFocus);
    case "pad": {
      const [axes, buttons] = [Float32Array.from(message.axes), Float32Array.from(message.buttons)];
      return app.pad(message.time, message.name, message.isStandard, axes, buttons);
    }
    case "stored":
      return stored.set(message.name, message.text);
    case "frame":
      return draw(message);
    case "open": {
      const [first, names] = [dropped.length, message.files.map(({ name }) => name)];
      for (const { file } of message.files) dropped.push(file);
      const lengths = Float64Array.from(message.files, ({ file }) => file.size);
      return tell({
        kind: "remark",
        words: app.open(message.time, first, names, lengths) || names[0],
      });
    }
    case "panorama":
      return download("panorama.png", app.panorama().slice());
  }
}

/** @param {Extract<ToWorker, { kind: "frame" }>} request */
function draw({ time, width, height, samples }) {
  const began = performance.now();
  const pixels = app.frame(time, width, height);
  if (pixels) {
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (pixels.buffer));
    canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(bytes, width), 0, 0);
    app.note_frame_cost(performance.now() - began);
  }
  tell({
    kind: "drawn",
    sound: app.sound(samples),
    showing: app.showing(),
    holdsMouse: app.holds_mouse(),
  });
}
