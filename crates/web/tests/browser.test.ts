// The site of `cargo xtask web`, in headless Chromium. Screenshots go to `target/web-test`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { after, type TestContext, test } from "node:test";
import { chromium, type Page } from "playwright-core";

const ROOT = join(import.meta.dirname, "../../..");
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

const server = createServer((request, response) => {
  const name = basename(request.url ?? "") || "index.html";
  response
    .writeHead(200, { "Content-Type": TYPES[extname(name)] })
    .end(readFileSync(join(ROOT, "target/web", name)));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  server.close();
});

/** A page at the title. Its test fails if it logs an error, or sends anything anywhere. */
async function visit(context: TestContext, before = () => {}): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 960, height: 580 } });
  const faults: string[] = [];
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) =>
      (request.method() !== "GET" || !request.url().includes(site)) && faults.push(request.url()),
  );
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.addInitScript(before);
  await page.goto(site);
  await shows(page, "Duskwing");
  return page;
}

async function shows(page: Page, label: string, screenshot?: string) {
  await page.locator(`canvas[aria-label="${label}"]`).waitFor();
  if (!screenshot) return;
  await page.waitForTimeout(1_000);
  await page.screenshot({ path: join(ROOT, `target/web-test/${screenshot}.png`) });
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function drop(page: Page, files: [string, Buffer][]) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of files)
        transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      return transfer;
    },
    files.map(([name, bytes]) => [name, bytes.toString("base64")]),
  );
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

function read(pattern: string): [string, Buffer][] {
  return globSync(join(ROOT, pattern)).map((path) => [basename(path), readFileSync(path)]);
}

test("keys start a flight, it is heard, and the log survives a reload", async (context) => {
  const page = await visit(context, () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer?.getChannelData(0).some((level) => Math.abs(level) > 0.02))
        document.title = "Heard";
      start.call(this, when);
    };
  });
  await shows(page, "Duskwing", "title");
  await press(page, "Enter");
  await shows(page, "Flight");
  await page.keyboard.down("ArrowUp");
  await page.waitForFunction(() => document.title === "Heard");
  await page.waitForTimeout(2_000);
  await shows(page, "Flight", "flight");
  await press(page, "Escape ArrowUp Enter");
  await shows(page, "Debriefing");
  await page.reload();
  await shows(page, "Duskwing");
  await press(page, "ArrowUp ArrowUp Enter");
  await shows(page, "Pilot log", "log");
  assert.match(
    await page.evaluate(() => localStorage["duskwing/pilot.toml"]),
    /outcome = "unfinished"/,
  );
});

test("the mouse and a gamepad work the menus, and a button fills the screen", async (context) => {
  const page = await visit(context);
  await page.mouse.click(270, 213);
  await shows(page, "Lessons");
  for (const value of [0, 1]) {
    await page.evaluate(async (value) => {
      const buttons = Array.from({ length: 16 }, (_, at) => ({ value: at === 1 ? value : 0 }));
      Object.assign(navigator, {
        getGamepads: () => [{ id: "Pad", mapping: "standard", axes: [0, 0, 0, 0], buttons }],
      });
      await new Promise((wake) => setTimeout(wake, 1_000));
    }, value);
  }
  await shows(page, "Duskwing");
  await page.getByText("Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement?.tagName === "CANVAS");
});

test("a dropped elevation file is flown over", async (context) => {
  const page = await visit(context);
  const heights = Buffer.alloc(2 * 1201 * 1201);
  for (let at = 0; at < 1201 * 1201; at++) {
    heights.writeInt16BE(
      Math.round(900 + 500 * Math.sin((at % 1201) / 14) * Math.cos(Math.floor(at / 1201) / 19)),
      2 * at,
    );
  }
  await drop(page, [["N46E007.hgt", heights]]);
  await shows(page, "Flight", "dropped-terrain");
});

test("a dropped sky is shown, and its panorama saved", async (context) => {
  const page = await visit(context);
  await drop(page, read("skies/aurora/*.mdl"));
  await page.getByText("Drop these with it too").waitFor();
  await drop(page, read("skies/aurora/**/*.*"));
  await page.getByText(/^[\w.]+$/).waitFor();
  await shows(page, "Sky", "dropped-sky");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save the panorama").click(),
  ]);
  const png = readFileSync(await saved.path());
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [2048, 1024]);
  await press(page, "Escape");
  await shows(page, "Duskwing");
});

test("a bad file is refused by its name, which stays text", async (context) => {
  const page = await visit(context);
  for (const name of ["<img src=x onerror=alert(1)>.hgt", "<b>portal.dat", "<i>map.w3x"]) {
    await drop(page, [[name, Buffer.from("nonsense")]]);
    await page.getByText(`${name}:`).waitFor();
    assert.equal(await page.locator("output *").count(), 0);
  }
  await shows(page, "Duskwing", "refusal");
});
