// The boundary between JavaScript and C++. Its other side is in src/apps and src/platform/web.

/** What crosses that boundary. A flag is the text "true", or absent. */
type Message = { [name: string]: any };

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface GlyphImage extends Box {
  advance: number;
  coverage: Uint8Array;
}

/** What the interface on the canvas asks of the page around it. */
interface PageHost {
  prefersDark(): boolean;
  drawGlyph(codePoint: number, size: number): GlyphImage | null;
  editText(label: string, box: Box, text: string): void;
  askFor(reading: "puzzle" | "moves" | "results"): void;
  share(): void;
  save(fileName: string, content: string): void;
  startJob(job: number, request: Message): void;
  cancelJob(job: number): void;
}

interface WasmViewer {
  /** The names are in src/stage/remote.cpp. */
  call(name: string, args: Message): Message;
  deliver(job: number, reply: Message): void;
  attach(): string;
  detach(): void;
  frame(seconds: number, visible: boolean): boolean;
  isOnlyWorking(): boolean;
  invalidate(): void;
  resize(width: number, height: number, pixelRatio: number): void;
  wheel(notches: number): void;
  takesDrag(x: number, y: number): boolean;
  takesWheel(x: number, y: number): boolean;
  pointer(kind: "move" | "down" | "up" | "leave", x: number, y: number, finger: boolean): void;
  key(name: string, control: boolean, shift: boolean): void;
  finishEdit(text: string | null): void;
  /** Where each control, stack and item was last drawn. */
  layout(): Record<string, Box>;
  tabs(): { name: string; title: string; open?: string }[];
  delete(): void;
}

interface ViewerModule {
  Viewer: new (host: PageHost) => WasmViewer;
  canvas?: HTMLCanvasElement;
  specialHTMLTargets: Record<string, HTMLCanvasElement | undefined>;
}

interface WorkerModule {
  perform(request: Message, reply: (message: Message) => void): void;
}

type ModuleFactory<Module> = (options: object) => Promise<Module>;

// scripts/lib/bundle.mjs supplies these from the web build.
declare module "build:viewer.js" {
  const create: ModuleFactory<ViewerModule>;
  export default create;
}
declare module "build:worker.js" {
  const create: ModuleFactory<WorkerModule>;
  export default create;
}
/** Packed with xz, as base64. */
declare module "*.wasm" {
  const packed: string;
  export default packed;
}
declare module "*.css" {
  const text: string;
  export default text;
}

/** The function in which scripts/lib/bundle.mjs wraps all of stackyard.js. */
declare function stackyardBundle(): void;

/** The worker's source, once stackyard-worker.js has run. */
declare var stackyardWorkerSource: string | undefined;
/** Runs stackyard-worker.js wherever a bundler has put it. web/stackyard.mjs sets this. */
declare var stackyardImportWorker: (() => Promise<unknown>) | undefined;
