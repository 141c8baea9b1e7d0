// The boundary between JavaScript and C++. Its other side is in src/apps and src/platform/web.

/** All that crosses it is text, in objects and arrays. So a flag is "true", or absent. */
type Flag = "true" | undefined;
type Settings = Record<string, string>;
type Tone = "plain" | "good" | "warning" | "bad";

interface Notice {
  text: string;
  tone: Tone;
}

/** See src/interface/control.hpp. */
interface Control {
  id: string;
  kind: "button" | "card" | "segments" | "menu" | "field" | "stepper";
  label: string;
  tip: string;
  value: string;
  placeholder: string;
  options: { value: string; label: string; group: string }[];
  primary: Flag;
  trailing: Flag;
  enabled: Flag;
}

/** See src/interface/blocks.hpp. */
interface Block extends Notice {
  kind: "headline" | "heading" | "text" | "muted" | "finding" | "table" | "labelled" | "row" | "editor";
  controls: Control[];
  table: string[][];
  currentRow?: string;
  code?: string;
  announced?: string;
}

/** The page of src/interface/page.hpp, and the stage in words. */
interface Mirror {
  title: string;
  theme: "auto" | "light" | "dark";
  header: Control[];
  task: string;
  why: Control[];
  status: Control[];
  dismiss: Control[];
  moveForm: Control[];
  bar: Control[];
  tabs: Control[];
  panel: Block[];
  sheet: Block[];
  headline: string;
  verdict: string;
  standing: Notice;
  notice: Notice;
  step: Notice;
  progress: Notice;
  /** Only a small position has `blocks`. */
  stacks: { name: string; contents: string; blocks?: { text: string; sortKey: string }[] }[];
  itemNoun: string;
  legend: string;
  rules: string[];
  searching: Flag;
  playing: Flag;
}

interface ViewerState extends Pick<import("../stackyard.js").StackyardState, "step" | "length" | "status" | "mode"> {
  /** A hash, which tells when to read the position again. */
  arrangement: string;
  error: string;
  optimum: string;
  playing: Flag;
  searching: Flag;
  atGoal: Flag;
  assisted: Flag;
  inGallery: Flag;
  /** The task is yet to come from `difficulty`, `tasks` or `learner`. */
  drawing: Flag;
  assigned: Flag;
  /** The id of the task's entry in the history, and whether there is one before it. */
  entry: string;
  hasPast: Flag;
  /** These count up. A drawn task's arrival is a load, but no request. */
  loads: string;
  requests: string;
  notices: string;
}

/** A plan that is too long for a link gives a `fault` in place of the link, and perhaps of the settings. */
interface Share {
  title: string;
  name: string;
  base: string;
  local: Flag;
  hasPlan: Flag;
  helpAllowed: Flag;
  hasOwnMoves: Flag;
  /** The tab Why? has a proof in stages. */
  hasProof: Flag;
  searched: Flag;
  /** Something happens before the first step, as when a retrieval ships what is due. */
  startsByItself: Flag;
  /** On the timeline. */
  steps: string;
  settings: Settings;
  fragment: string;
  link: string;
  fault?: string;
}

interface ProgramState {
  page: Settings;
  given: Settings;
  chosen: Settings;
  puzzle: string;
  helpAllowed: Flag;
  /** As JSON; empty unless the checker's is on a program. */
  verdict: string;
  /** The number of the run whose moves are on the timeline. */
  run?: string;
  /** Those of the calls under way, joined by commas; the last is the present one. */
  lines?: string;
  atEnd: Flag;
}

interface Operation {
  busy: Flag;
  failure: string;
}

type CellRole = "unread" | "container" | "vacant" | "head" | "label" | "size" | "ignored" | "fault";

/** See src/jobs/sheet_preview.cpp. It is empty once a file has opened, and only `other` for one that isn't a sheet. */
interface SheetPreview {
  other: Flag;
  rows: { line: string; cells: { text: string; role: CellRole }[] }[];
  hiddenRows: string;
  /** There is either a bay with its remarks, or a fault or question with the layouts that would do. */
  bay?: {
    stacks: { name: string; label: string; priorities: string[] }[];
    tiers: string;
    bays: string;
    containers: string;
  };
  /** Only for a terminal's export. `picks` has the columns' numbers for each use, and `settled` the layout's other words. */
  columns?: { heads: string[]; picks: Record<string, string[]>; settled: string[] };
  remarks?: string;
  obstacle?: string;
  answers: { layout: string; label: string }[];
  /** The layouts that are one change away. */
  transposed: string;
  flipped: string;
  otherZeros: string;
  hasZeros: Flag;
  zeroEmpty: Flag;
}

interface Worksheet {
  name: string;
  text: string;
}

interface WorkbookReply {
  sheets?: Worksheet[];
  fault?: "other" | "large" | "damaged";
}

/** For web/src/export/raster-worker.js. Each frame's `text` is an SVG. */
interface RasterRequest {
  format: "png" | "gif";
  frames: { text: string; seconds: string }[];
  width?: string;
}

/** The last one has the file, or the limit on a `width` that was refused, or after a failure nothing. */
interface RasterReply {
  progress?: number;
  file?: Blob;
  widest?: number;
}

/** Any call may be refused. */
interface Outcome {
  error?: string;
}

/** The calls of src/interface/remote.cpp, each with its arguments and its reply. */
interface Calls {
  state: [{}, ViewerState];
  position: [{}, { position: string }];
  language: [{}, { lang: string }];
  theme: [{}, { theme: Mirror["theme"] }];
  link: [{ base: string }, { link: string; local: Flag }];
  fragment: [{}, { fragment?: string }];
  snapshot: [{}, { settings: Settings }];
  readLink: [{ link: string }, { settings: Settings }];
  settingNames: [{}, { names: string[]; live: string[] }];
  share: [{ base: string }, Share];
  pending: [{}, { files: Operation; check: Operation; readingHelp: string; mayCheck: Flag }];
  readingOf: [{ bytes?: Uint8Array }, { reading?: "puzzle" | "moves" | "results" }];
  program: [{}, ProgramState];
  assignment: [{}, AssignmentShown];
  replayAnswer: [{ settings: Settings; plan: string }, { steps: string; solved: Flag }];
  /** There is no `link` past the limit. */
  writeLink: [{ settings: Settings; base: string }, { fragment: string; base: string; local: Flag; link?: string }];
  mirror: [{}, Mirror];
  scale: [{ width: string; height: string }, { scale: string; presenting: Flag }];
  pageKey: [{ key: "PageUp" | "PageDown" }, {}];
  act: [{ id: string; value: string }, {}];

  load: [Settings, {}];
  openLink: [{ link: string }, {}];
  visitLink: [{ link: string }, {}];
  restore: [{ entry: string }, { restored: Flag }];
  change: [{ name: string; value: string }, {}];
  restoreDefault: [{ name: string }, {}];
  reopenAssignment: [Settings, {}];
  keepAnswers: [{ answers: string }, {}];
  play: [{}, {}];
  pause: [{}, {}];

  openFile: [{ bytes: Uint8Array; layout: string; preview: "" | "sheets" | "all" }, {}];
  sheet: [{}, { sheet: SheetPreview }];
  cancelFile: [{}, {}];
  exportRequest: [{ format: string; ownMoves?: Flag }, JobRequest];
  figureRequest: [{}, JobRequest & { settings: Settings }];
  figuresToPrint: [{}, { figures: string[] }];
  check: [{ bytes: Uint8Array; reading: string; run?: RunToCheck["run"] }, {}];
  cancelCheck: [{}, {}];
  forgetVerdict: [{}, {}];
  addResults: [{ files: { name: string; bytes: Uint8Array }[] }, {}];
  notify: [{ text: string; bad?: Flag }, {}];
  defaultLanguage: [{ code: string }, {}];
  reduceMotion: [{ on?: Flag }, {}];
}

/** The page only passes these between the viewer and a worker; src/jobs/perform.hpp lists their other fields. */
interface JobRequest {
  task: string;
  /** Asks for an `error` in words rather than as a message. */
  rendered?: Flag;
  lang?: string;
}

interface JobReply {
  done?: Flag;
  error?: string;
  /** The worker's own failure, in the browser's words. */
  crash?: string;
  /** The worker has used little memory. */
  reusable?: Flag;
}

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
  hasTouchScreen(): boolean;
  drawGlyph(codePoint: number, size: number, bold: boolean): GlyphImage | null;
  editText(label: string, box: Box, text: string): void;
  askFor(reading: "puzzle" | "moves" | "results"): void;
  canFillScreen(): boolean;
  fillScreen(): void;
  lessonAddress(): string;
  openPage(address: string): boolean;
  share(): void;
  save(fileName: string, content: string): void;
  /** An empty string where nothing is kept. */
  recall(key: string): unknown;
  /** An empty string removes the key. False if the browser won't store the value. */
  keep(key: string, value: unknown): boolean;
  startJob(job: number, request: JobRequest): void;
  cancelJob(job: number): void;
}

interface WasmViewer {
  call<Name extends keyof Calls>(name: Name, args: Calls[Name][0] | {}): Calls[Name][1] & Outcome;
  deliver(job: number, reply: JobReply): void;
  attach(): string;
  detach(): void;
  frame(seconds: number, visible: boolean): boolean;
  isOnlyWorking(): boolean;
  invalidate(onlyProgress: boolean): void;
  resize(width: number, height: number, pixelRatio: number): void;
  wheel(notches: number): void;
  takesDrag(x: number, y: number): boolean;
  takesWheel(x: number, y: number): boolean;
  /** Whether the stage is there, and can be zoomed. */
  zoomsAt(x: number, y: number): boolean;
  pinch(x: number, y: number, factor: number, movedX: number, movedY: number): void;
  pointer(kind: "move" | "down" | "up" | "leave", x: number, y: number, finger: boolean): void;
  key(name: string, control: boolean, shift: boolean): void;
  finishEdit(text: string | null): void;
  /** Where each control, stack and item was last drawn. */
  layout(): Record<string, Box>;
  drawnControls(): Record<string, boolean>;
  clippedLabels(): string[];
  showsEditor(): boolean;
  delete(): void;
}

interface TakesLanguages {
  addCatalogue(code: string, messages: Translation["messages"]): void;
}

interface ViewerModule extends TakesLanguages {
  Viewer: new (host: PageHost) => WasmViewer;
  canvas?: HTMLCanvasElement;
  specialHTMLTargets: Record<string, HTMLCanvasElement | undefined>;
}

/** Without bytes, the follower is lost. */
type CrewReply = { follower: number; bytes: Uint8Array };

/** A search's other workers; see src/search/crew.hpp. */
interface HostCrew {
  start(count: number): void;
  send(follower: number, bytes: Uint8Array): void;
  receive(seconds: number): CrewReply | undefined;
  end(): void;
}

interface WorkerModule extends TakesLanguages {
  begin(request: JobRequest, cores: number, crew: HostCrew, reply: (message: JobReply) => void): void;
  advance(): "busy" | "waiting" | "done";
  /** Joins the search that another worker has begun with the same two. */
  follow(request: JobRequest, cores: number): void;
  /** Empty where no answer is due. */
  answer(message: Uint8Array): Uint8Array;
}

/** The system's words for it, and a name such as "ENOENT". */
type HostFailure = { failure: string; code: string };
type HostOutcome<Value> = { value: Value } | HostFailure;

interface HostFiles {
  write(bytes: Uint8Array): { closed?: boolean } | HostFailure;
  writeError(text: string): void;
  outputIsTerminal: boolean;
  errorIsTerminal: boolean;
  statusOf(path: string): { kind: "missing" | "file" | "folder" | "stream"; size: number };
  list(folder: string): HostOutcome<string[]>;
  open(path: string): HostOutcome<number>;
  /** Some more bytes, valid until the next call; none at the end. */
  read(descriptor: number): HostOutcome<Uint8Array>;
  close(descriptor: number): void;
}

/** Each thread passes its jobs to `CommandModule.perform`. */
interface HostThreads {
  give(job: Uint8Array): void;
  /** Any job's result, or why its thread crashed, if either comes in time. */
  take(seconds: number): Uint8Array | string | undefined;
  end(): void;
}

/** What the command line asks of the program that runs it; see src/apps/cli/os.hpp. */
interface CommandHost extends HostFiles {
  cores: number;
  /** Without it, a batch runs on the command's own thread. */
  startThreads?(most: number): HostThreads;
  /** Without it, a search uses one core. Each follower passes the request to `CommandModule.follow`. */
  crewFor?(request: Uint8Array): HostCrew;
  catchInterrupt(on: boolean): void;
  interrupted(): boolean;
  reportProgress(json: string): void;
}

interface CommandModule {
  /** Returns the exit status. */
  run(words: string[], host: CommandHost): number;
  /** One job of a batch. */
  perform(job: Uint8Array, host: Pick<CommandHost, "interrupted">): Uint8Array;
  follow(request: Uint8Array): void;
  answer: WorkerModule["answer"];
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

/** The codes of the languages in po/, joined by commas. */
declare module "build:languages" {
  const codes: string;
  export default codes;
}

/** A file of po/. */
interface Translation {
  /** The number of the plural form for each count from 0 to 199, a digit each. */
  forms: string;
  /** With gettext's separators: EOT after a key's context, and NUL between plural forms. */
  messages: Record<string, string>;
}

/** The worker, and what a single file is made from besides the viewer's WebAssembly. */
interface WorkerPart {
  source: string;
  /** index.html, with its style and the licences inside. */
  html: string;
  /** stackyard.js, before and after the packed WebAssembly. */
  player: string[];
  /** The names of the other parts. */
  others: string[];
}

/** What stackyard-NAME.js holds, by NAME. Any other name is a language's code. */
interface Parts {
  worker: WorkerPart;
  /** The worker of a package for played tasks. */
  scorm: { source: string };
  workbook: { source: string };
  raster: { source: string };
  assignment: () => typeof import("./assignment/main.js");
  code: () => typeof import("./code/main.js");
  python: { script: string; wasmSize: number; pieces: `python-${number}`[] };
  /** Its WebAssembly and then its library, packed with gzip, as base64. */
  [piece: `python-${number}`]: string;
}
type Part<Name extends string> = Name extends keyof Parts ? Parts[Name] : Translation;

declare var stackyardParts: Record<string, any> | undefined;
/** Runs each part's script wherever a bundler has put it. The package's entry sets this. */
declare var stackyardImports: Record<string, (name: string) => Promise<unknown>> | undefined;
