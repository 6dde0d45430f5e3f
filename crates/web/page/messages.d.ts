// What the page and its worker say to each other. Times are milliseconds since the page began.

export type Input =
  | { kind: "key"; time: number; code: string; isDown: boolean }
  | { kind: "typed"; time: number; character: string }
  | { kind: "mouse"; time: number; by: [number, number]; at: [number, number] }
  | { kind: "focus"; time: number; hasFocus: boolean }
  | {
      kind: "pad";
      time: number;
      name: string;
      isStandard: boolean;
      axes: number[];
      buttons: number[];
    };

export type NamedFile = { name: string; file: File };

export type ToWorker =
  | Input
  | { kind: "start"; canvas: OffscreenCanvas; stored: Record<string, string> }
  | { kind: "stored"; name: string; text: string }
  | { kind: "frame"; time: number; width: number; height: number; samples: number }
  | { kind: "open"; time: number; files: NamedFile[] }
  | { kind: "panorama" };

export type ToPage =
  | { kind: "ready" }
  | { kind: "drawn"; sound: Int16Array; showing: string; holdsMouse: boolean }
  | { kind: "keep"; name: string; text: string }
  | { kind: "download"; name: string; contents: Blob }
  | { kind: "full-screen" }
  | { kind: "remark"; words: string };
