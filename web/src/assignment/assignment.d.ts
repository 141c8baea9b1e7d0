// What the scripts for assignments get from the viewer, and from the jobs of src/jobs/assignments.hpp.

interface DrawnTask {
  settings: Settings;
  optimum: string;
}

/** See `readAssignment` in src/interface/remote.cpp. */
interface AssignmentShown {
  request: Settings;
  /** Its `identity` is that of the assignment with its learner. */
  drawn: { tasks?: DrawnTask[]; identity: string };
  given: Settings;
  page: Settings;
  programmed: Flag;
  /** The steps taken, unless they had help. */
  plan?: string;
}

/** See src/formats/assignment/task_mark.hpp. */
interface TaskMark extends DrawnTask {
  steps: string;
  mistake: string;
  finding: string;
  replay: Settings;
}

interface Marks {
  learner: string;
  flag: string;
  tasks: TaskMark[];
  program: Partial<Program>;
}

interface Grade {
  rank: string;
  name: string;
  id: string;
  learner: string;
  score: string;
  tasks: TaskMark[];
  mistakes: string[];
  flags: string[];
  files: string[];
}

/** A student's file, or why it can't be had. */
type HandedFile = { name: string; bytes: Uint8Array } | { name: string; error: string };

type ArchiveRequest = { unpack: Blob } | { pack: Record<string, string> };

/** A file without bytes is damaged or has a password. */
interface ArchiveReply {
  files?: { name: string; bytes: Uint8Array | undefined }[];
  packed?: Blob;
  fault?: "size" | "count" | "damaged";
}

/** What stackyard.js lends to stackyard-assignment.js. */
interface AssignmentServices {
  words: import("../language.js").Words;
  loadPart: typeof import("../parts.js").loadPart;
  loadJudge: typeof import("../code-loader.js").loadJudge;
  runJob: typeof import("../jobs.js").runJob;
  cancellable: typeof import("../jobs.js").cancellable;
  offlinePage: typeof import("../dialogs/snippets.js").offlinePage;
  linkBase: typeof import("../address.js").linkBase;
  storage: Pick<PageHost, "recall" | "keep">;
  languages: string[];
  packedViewer: string;
}

declare module "build:archive-worker" {
  const script: string;
  export default script;
}
