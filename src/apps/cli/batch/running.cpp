// `solve --batch` and `check --batch`.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "batch/answer_folder.hpp"
#include "batch/csv_rows.hpp"
#include "batch/pipeline.hpp"
#include "batch/sources.hpp"
#include "batch/summary.hpp"
#include "command.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/transcript/transcript.hpp"
#include "jobs/codec.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/difficulty.hpp"
#include "task.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

constexpr Setting kRowFormat{.name = "format",
                             .type = SettingType::choice,
                             .fallback = "jsonl",
                             .choices = "jsonl,csv",
                             .help = phrase("How the rows are written.")};
// The command check describes these.
constexpr Setting kBatchReading{.name = "reading"};
constexpr Setting kBatchPattern{.name = "pattern"};
constexpr std::array kSolveBatchOptions{&kRowFormat};
constexpr std::array kCheckBatchOptions{&kRowFormat, &kBatchReading, &kBatchPattern};

/// A flag that no task could accept is told once, rather than in every row.
void checkFlags(const Settings& flags) {
  const Family* family = families()[flags.choice(puzzleSetting())];
  for (const auto& [name, value] : flags) normalize(*findSetting(name, family), value);
  readDifficulty(flags);
}

std::optional<AnswerFolder> answerFolderOf(const Request& request) {
  if (request.moveFiles.empty()) return std::nullopt;
  if (request.moveFiles.size() > 1) reject("With --batch, --moves takes one folder of lists.");
  return AnswerFolder(request.moveFiles.front());
}

/// Returns the size of what it adds.
std::size_t addSource(Message& job, TaskSource source, std::optional<AnswerFolder>& answers) {
  job.set("name", source.name);
  if (!source.error.empty()) {
    job.set("error", toMessage(source.error));
    return 0;
  }
  if (!source.isLine) {
    const std::size_t slash = source.name.find_last_of("/\\");
    job.set("folder", slash == std::string::npos ? "." : source.name.substr(0, slash));
  }
  try {
    if (answers && !source.isLine) job.set("answer", Message(answers->answerFor(source)));
  } catch (const InputError& error) {
    job.set("answerError", toMessage(error.text()));
  }
  const std::size_t bytes = source.text.size() + job["answer"].text().size();
  job.set(source.isLine ? "line" : "file", Message(std::move(source.text)));
  return bytes;
}

Exit runBatch(const Request& request, bool checks) {
  if (!request.source.empty())
    reject("With --batch, the files follow that flag, but {word} doesn't.", inQuotes(request.source));
  const Settings flags = readSettings(request);
  checkFlags(flags);
  transcript::checkOverrides(request.options.raw(kBatchReading.name), request.options.raw(kBatchPattern.name));
  std::optional<AnswerFolder> answers = answerFolderOf(request);
  Settings options = request.options;
  options.set(kRowFormat.name, options.text(kRowFormat));
  Message common;
  common.set("command", checks ? "check" : "solve").set("settings", Message(flags)).set("options", Message(options));

  BatchProgress progress(os::errorIsTerminal() ? countSources(request.batchPaths) : std::nullopt);
  Summary summary;
  Exit worst = Exit::success;
  if (options.raw(kRowFormat.name) == "csv") print(csvHeads(checks));
  Pipeline pipeline(flags, progress, [&](const Message& result) {
    progress.printRow(result["row"].text());
    summary.add(result);
    worst = std::max(worst, static_cast<Exit>(result["exit"].integer()));
  });
  const auto take = [&](TaskSource source) {
    Message job = common;
    const std::size_t bytes = addSource(job, std::move(source), answers);
    pipeline.add(std::move(job), bytes);
    return pipeline.isOpen();
  };
  forEachSource(request.batchPaths,
                {.take = take, .await = [&pipeline](const auto& action) { pipeline.whileIdle(action); }});
  pipeline.drain();

  progress.clear();
  if (summary.tasks() == 0 && !os::interrupted()) reject("The batch holds no tasks.");
  for (const Text& line : summary.lines(checks, progress.seconds())) tell(line);
  if (!os::interrupted()) return worst;
  tell(tr("Stopped by Ctrl-C."));
  return Exit::interrupted;
}

}  // namespace

constinit const Command kSolveBatch{.name = "solve --batch",
                                    .options = kSolveBatchOptions,
                                    .run = [](const Request& request) { return runBatch(request, false); }};
constinit const Command kCheckBatch{.name = "check --batch",
                                    .options = kCheckBatchOptions,
                                    .run = [](const Request& request) { return runBatch(request, true); }};

}  // namespace stackyard::cli
