// Zip files, in a worker, and the files that a teacher drops.
import script from "build:archive-worker";

const LARGEST_FILE = 64 * 2 ** 20;

/**
 * @param {AssignmentServices} services
 * @param {ArchiveRequest} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<ArchiveReply>}
 */
export function inArchiveWorker({ cancellable }, request, signal) {
  return cancellable(signal, (resolve) => {
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ fault: "damaged" });
    };
    worker.postMessage(request);
    return () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    };
  });
}

/**
 * A folder around everything is the class's, and no student's.
 * @template {{name: string}} Entry
 * @param {Entry[]} files
 * @returns {Entry[]}
 */
function withoutCommonFolder(files) {
  const folder = /^[^/]*\//.exec(files[0].name)?.[0];
  if (!folder || folder.includes("_assignsubmission_") || !files.every(({ name }) => name.startsWith(folder)))
    return files;
  return withoutCommonFolder(files.map((file) => ({ ...file, name: file.name.slice(folder.length) })));
}

/**
 * The file, or those in it. Throws for an archive that can't be had at all.
 * @param {AssignmentServices} services
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<HandedFile[]>}
 */
export async function filesIn(services, file, signal) {
  const { words } = services;
  const { name } = file;
  const tooLarge = file.size > LARGEST_FILE && words.tr("“{name}” is past the limit of 64 MiB.", { name });
  if (!/\.zip$/i.test(name)) {
    const buffer = tooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (buffer) return [{ name, bytes: new Uint8Array(buffer) }];
    return [{ name, error: tooLarge || words.tr("“{name}” can't be read. Is it a folder?", { name }) }];
  }

  if (tooLarge) throw new Error(tooLarge);
  const { files, fault } = await inArchiveWorker(services, { unpack: file }, signal);
  if (fault === "size") throw new Error(words.tr("“{name}” unpacks to more than the limit of 256 MiB.", { name }));
  if (fault === "count") throw new Error(words.tr("“{name}” holds more than the limit of 5,000 files.", { name }));
  if (!files) return [{ name, error: words.tr("“{name}” is damaged, or isn't a zip file.", { name }) }];
  if (files.length === 0) return [{ name, error: words.tr("“{name}” holds no files.", { name }) }];
  const error = words.tr("It couldn't be unpacked: it is damaged or too large, or has a password.");
  return withoutCommonFolder(files).map(({ name: path, bytes }) =>
    bytes ? { name: path, bytes } : { name: path, error },
  );
}

/**
 * The files of an experiment in a zip. A course system adds a page for whatever a student typed beside their file.
 * @type {typeof filesIn}
 */
export async function resultsIn(services, zip, signal) {
  const { words } = services;
  const all = await filesIn(services, zip, signal);
  const files = all.filter(({ name }) => !/\.html?$/i.test(name));
  return (files.length > 0 ? files : all).map((file) =>
    "error" in file && file.name !== zip.name
      ? { ...file, error: words.tr("{label}: {value}", { label: file.name, value: file.error }) }
      : file,
  );
}
