// The keyboard, the mouse, gamepads and dropped files.

/** @import { Input, NamedFile } from "./messages.js" */

const BUTTONS = ["MouseLeft", "MouseMiddle", "MouseRight"];
/** A touchpad scrolls this far for one notch of a wheel. */
const PIXELS_PER_NOTCH = 40;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => number} pixelsPerPoint From the page's units to the picture's.
 * @param {(input: Input) => void} send
 */
export function listen(canvas, pixelsPerPoint, send) {
  /** @param {Event} event @param {string} code @param {boolean} isDown */
  const key = (event, code, isDown) => {
    event.preventDefault();
    send({ kind: "key", time: performance.now(), code, isDown });
  };
  canvas.addEventListener("keydown", (event) => {
    if (event.metaKey || event.altKey) return;
    key(event, event.code, true);
    if ([...event.key].length === 1)
      send({ kind: "typed", time: performance.now(), character: event.key });
  });
  canvas.addEventListener("keyup", (event) => key(event, event.code, false));
  canvas.addEventListener("mousedown", (event) => {
    canvas.focus();
    key(event, BUTTONS[event.button] ?? "", true);
  });
  addEventListener("mouseup", (event) => key(event, BUTTONS[event.button] ?? "", false));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousemove", ({ movementX, movementY, offsetX, offsetY }) => {
    const scale = pixelsPerPoint();
    send({
      kind: "mouse",
      time: performance.now(),
      by: [movementX, movementY],
      at: [offsetX * scale, offsetY * scale],
    });
  });

  let scrolled = 0;
  canvas.addEventListener("wheel", (event) => {
    scrolled += event.deltaY;
    const code =
      Math.abs(scrolled) < PIXELS_PER_NOTCH ? "" : scrolled < 0 ? "WheelUp" : "WheelDown";
    for (const isDown of [true, false]) key(event, code, isDown);
    if (code) scrolled = 0;
  });
  for (const name of ["focus", "blur"]) {
    canvas.addEventListener(name, () =>
      send({ kind: "focus", time: performance.now(), hasFocus: name === "focus" }),
    );
  }
  addEventListener("gamepaddisconnected", ({ gamepad }) =>
    send({ ...stateOf(gamepad), axes: [], buttons: [] }),
  );
}

export function gamepads() {
  return navigator.getGamepads?.().flatMap((pad) => (pad ? [stateOf(pad)] : [])) ?? [];
}

/** @param {Gamepad} pad @returns {Extract<Input, { kind: "pad" }>} */
function stateOf({ id, mapping, axes, buttons }) {
  const pressures = buttons.map(({ value }) => value);
  return {
    kind: "pad",
    time: performance.now(),
    name: id,
    isStandard: mapping === "standard",
    axes: [...axes],
    buttons: pressures,
  };
}

/** Every file of a drop, with those in any folders. @param {DataTransfer} drop @returns {Promise<NamedFile[]>} */
export async function filesOf(drop) {
  const items = [...drop.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const lists = items.map(({ entry, file }) =>
    entry ? within(entry) : file ? [{ name: file.name, file }] : [],
  );
  return (await Promise.all(lists)).flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<NamedFile[]>} */
async function within(entry) {
  if (entry.isFile) {
    const file = await new Promise((take, fail) =>
      /** @type {FileSystemFileEntry} */ (entry).file(take, fail),
    );
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder gives its entries a batch at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((take, fail) => reader.readEntries(take, fail));
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.map(within))));
  }
}
