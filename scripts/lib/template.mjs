// Prints gettext's template: the messages that xgettext has put into the named files, and the example lesson's.
import { po } from "gettext-parser";
import { readFileSync } from "node:fs";
import { lessonMessages } from "./lesson.mjs";

const [first, ...others] = process.argv.slice(2).map((file) => po.parse(readFileSync(file)));
const lesson = lessonMessages().map((msgid) => ({ msgid, msgstr: [""], comments: { reference: "web/lesson.html" } }));
const all = first.translations;
for (const message of [
  ...others.flatMap(({ translations }) => Object.values(translations).flatMap(Object.values)),
  ...lesson,
]) {
  (all[message.msgctxt ?? ""] ??= {})[message.msgid] ??= message;
}
for (const message of Object.values(all).flatMap(Object.values)) {
  // xgettext knows this syntax only in Python. With the flag, msgfmt and translators' editors check the placeholders.
  const english = `${message.msgid}${message.msgid_plural ?? ""}`;
  const checkable = english.includes("{") && !/[{}]/.test(english.replace(/\{[a-z]+\}/gi, ""));
  if (message.msgid) message.comments = { ...message.comments, flag: checkable ? "python-brace-format" : "" };
}
// A date would change every file in po/ with each run.
delete first.headers["POT-Creation-Date"];
first.charset = "utf-8";
first.headers["Content-Type"] = "text/plain; charset=UTF-8";
process.stdout.write(po.compile(first, { foldLength: 0 }));
