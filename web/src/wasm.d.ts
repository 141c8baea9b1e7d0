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

/** What the command line asks of the program that runs it; see src/apps/cli/os.hpp. */
interface CommandHost {
  write(bytes: Uint8Array): { closed?: boolean; failure?: string };
  writeError(text: string): void;
  errorIsTerminal: boolean;
  exists(path: string): boolean;
  read(path: string, enough: number): { bytes: Uint8Array } | { failure: string };
  catchInterrupt(on: boolean): void;
  interrupted(): boolean;
  reportProgress(json: string): void;
}

interface CommandModule {
  /** Returns the exit status. */
  run(words: string[], host: CommandHost): number;
}

type ModuleFactory<Module> = (options: object) => Promise<Module>;

// scripts/lib/bundling.mjs supplies these from the web build.
declare module "build:viewer.js" {
  const create: ModuleFactory<ViewerModule>;
  export default create;
}
declare module "build:worker.js" {
  const create: ModuleFactory<WorkerModule>;
  export default create;
}
declare module "build:stackyard.js" {
  const create: ModuleFactory<CommandModule>;
  export default create;
}
/** The bundled text of web/solver/worker.js. */
declare module "build:solver-worker" {
  const source: string;
  export default source;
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

/** What a single file is made from, besides the worker and the viewer's WebAssembly. */
interface PageSource {
  /** index.html, with its style and the licences inside. */
  html: string;
  /** stackyard.js, before and after the packed WebAssembly. */
  player: string[];
}

// stackyard-worker.js sets these two.
declare var stackyardWorkerSource: string | undefined;
declare var stackyardPageSource: PageSource;
/** Runs stackyard-worker.js wherever a bundler has put it. web/stackyard.mjs sets this. */
declare var stackyardImportWorker: (() => Promise<unknown>) | undefined;
