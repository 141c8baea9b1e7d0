// An assignment as a SCORM 1.2 package: a manifest, a launch page, and the scripts that it needs.
import { escaped } from "../markup.js";
import { pageWith, partScript } from "../single-file.js";
import { inArchiveWorker } from "./archive.js";
import { omit, pick } from "./shared.js";
import { digestOf } from "./suspend-data.js";

/** @import { ExportedFile } from "../export/export.js" */

const OPTIONS = ["tasks", "difficulty", "seed", "instructions", "programmed"];
/** The page's settings that an assignment passes on to its learners. */
export const PASSED_ON = ["view", "lang", "caption"];

/**
 * @param {string} identifier
 * @param {string} title
 * @param {string[]} files
 */
function manifest(identifier, title, files) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="assignment" identifierref="player" isvisible="true">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((name) => `      <file href="${name}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}

/**
 * @param {AssignmentServices} services
 * @param {string[]} names
 * @returns {Promise<Record<string, any>>}
 */
async function loadParts({ words, loadPart }, names) {
  const parts = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await loadPart(name)])));
  const missing = names.find((name) => !parts[name]);
  if (missing) throw new Error(words.missing(missing));
  return parts;
}

/**
 * Python's parts, if the assignment needs them.
 * @param {AssignmentServices} services
 * @param {Settings} assignment
 * @returns {Promise<Record<string, unknown>>}
 */
export async function pythonFor(services, { programmed, interpreter = "python" }) {
  if (programmed !== "true" || interpreter !== "python") return {};
  const { python } = await loadParts(services, ["python"]);
  return { python, ...(await loadParts(services, python.pieces)) };
}

/**
 * @param {AssignmentServices} services
 * @param {Settings} assignment
 * @param {{title: string, base: string, local: Flag}} share
 * @param {AbortSignal} [signal]
 * @returns {Promise<ExportedFile>}
 */
export async function makePackage(services, assignment, { title, base, local }, signal) {
  const { words, loadPart, runJob, languages, packedViewer } = services;
  // No package is made of an assignment whose tasks can't be drawn.
  const { identity } = await runJob(words, { task: "draw", settings: assignment }, signal);
  const { html, player, source } = /** @type {WorkerPart} */ ((await loadParts(services, ["worker"])).worker);
  if (!html) throw new Error(words.tr("A package can't make another."));
  const isPlayed = assignment.programmed !== "true";
  const { scorm, ...parts } = await loadParts(services, ["assignment", isPlayed ? "scorm" : "code"]);
  Object.assign(parts, await pythonFor(services, assignment), { worker: scorm ?? { source } });
  for (const code of languages) parts[code] = await loadPart(code);

  /** @type {Record<string, string>} */
  const files = {
    "index.html": pageWith(html, title, { page: "", scorm: "", ...assignment, ...(!local && { base }) }),
    "stackyard.js": player.join(packedViewer),
  };
  for (const [name, part] of Object.entries(parts)) {
    // A site may have left out the languages that it doesn't need.
    if (part) files[`stackyard-${name}.js`] = partScript(name, part);
  }
  const pack = { "imsmanifest.xml": manifest(`stackyard-${digestOf(identity)}`, title, Object.keys(files)), ...files };
  const { packed } = await inArchiveWorker(services, { pack }, signal);
  if (!packed) throw new Error(words.tr("The browser couldn't make the package."));
  return { name: `${assignment.puzzle ?? "hanoi"}-scorm.zip`, type: packed.type, content: packed };
}

/**
 * For the element's `export`. A task that nothing drew is set as it is, unless the options ask for a draw.
 * @param {AssignmentServices} services
 * @param {AssignmentShown & Share} shown
 * @param {Settings} options
 * @param {AbortSignal} [signal]
 */
export async function exportPackage(services, shown, options, signal) {
  const { words, runJob } = services;
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown)
    throw new Error(words.tr("The format {format} has no option {name}.", { format: "scorm", name: unknown }));
  const { request, given, page } = shown;
  let set = request;
  if (Object.keys(request).length === 0) {
    const { drawn, fixed } = await runJob(words, { task: "choices", settings: given }, signal);
    const isDrawn = given.seed || options.seed || options.difficulty || options.tasks;
    set = { ...(isDrawn ? drawn : fixed), ...pick(given, ["seed", "programmed"]), ...pick(page, ["instructions"]) };
  }
  /** @type {Settings} */
  const assignment = { tasks: "1", ...omit(set, ["learner", "current", "answers"]), ...pick(page, PASSED_ON) };
  if (shown.programmed) assignment.programmed = "true";
  Object.assign(assignment, options);
  if (assignment.programmed === "true") Object.assign(assignment, pick(page, ["interpreter", "code"]));
  return makePackage(services, assignment, shown, signal);
}
