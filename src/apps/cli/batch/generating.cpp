// The command that draws distinct random tasks.
#include <array>
#include <stdexcept>
#include <vector>

#include "batch/pipeline.hpp"
#include "command.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "jobs/codec.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/difficulty.hpp"
#include "search/transposition_table.hpp"
#include "task.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

constexpr Setting kTaskCount{.name = "count",
                             .type = SettingType::integer,
                             .fallback = "1",
                             .most = setting::kSeed.most,
                             .help = phrase("How many tasks to print.")};
constexpr std::array kGenerateOptions{&kTaskCount};

/// A Bloom filter, for its constant size. It never lets a task through twice. After a million, it takes about one new
/// task in a million for an old one, which is then only skipped.
class SeenTasks {
 public:
  /// Returns whether the hash is new.
  bool insert(std::uint64_t hash) {
    bool isNew = false;
    for (int probe = 0; probe < kProbes; ++probe) {
      hash = Fingerprint::of(hash + 1).hash;
      const auto bit = static_cast<std::size_t>(hash % kBits);
      isNew = isNew || !bits_[bit];
      bits_[bit] = true;
    }
    return isNew;
  }

 private:
  static constexpr std::size_t kBits = std::size_t{1} << 27U;
  static constexpr int kProbes = 4;

  std::vector<bool> bits_ = std::vector<bool>(kBits);
};

void tellIgnored(Settings settings) {
  settings.erase(setting::kDifficulty.name);
  for (const Text& sentence : ignoredSettings(*openPuzzle(settings), settings)) tell(sentence);
}

Exit generate(const Request& request) {
  Settings settings = readSettings(request);
  settings.erase(setting::kPlan.name);
  settings.set(setting::kSeed.name, concat(settings.wideInteger(setting::kSeed)));
  readDifficulty(settings);
  tellIgnored(settings);
  const bool isRandom = dependsOnSeed(settings);
  const auto wanted =
      static_cast<std::uint64_t>(request.options.has(kTaskCount.name) ? request.options.wideInteger(kTaskCount)
                                                                      : settings.wideInteger(setting::kTasks));
  const std::uint64_t work = settings.has(setting::kWork.name) ? settings.wideInteger(setting::kWork) : kWorkPerDraw;

  Draws draws(settings, work);
  SeenTasks seen;
  BatchProgress progress(wanted);
  bool undecided = false;
  Pipeline pipeline(settings, progress, [&](const Message& result) {
    if (result.has("error")) reject(textFrom(result["error"]));
    if (result.has("fault")) throw std::runtime_error(result["fault"].text());
    const bool found = result.has("row") && seen.insert(result["hash"].count().toUint64());
    if (found) progress.printRow(result["row"].text());
    undecided = result.has("undecided");
    draws.record(found, result["nodes"].count().toUint64());
    if (progress.rows() == wanted || undecided || draws.exhausted() || !isRandom) pipeline.close();
  });
  Message common;
  common.set("command", "generate").set("settings", Message(settings)).set("work", work);
  while (wanted > 0 && pipeline.isOpen()) pipeline.add(Message(common).set("seed", draws.nextSeed()));
  pipeline.drain();

  progress.clear();
  tell(trn("{count} task in {seconds} s", "{count} tasks in {seconds} s", progress.rows(),
           readable(progress.seconds(), 2)));
  if (progress.rows() == wanted) return Exit::success;
  if (os::interrupted()) {
    tell(tr("Stopped by Ctrl-C."));
    return Exit::interrupted;
  }
  if (undecided) {
    tell(tr("The drawing stopped at a task whose optimum {nodes} nodes didn't prove; --work allows more.",
            readable(work)));
    return Exit::noSolution;
  }
  tell(trn("Only {count} distinct task was found, not {wanted}. Try a larger size or another difficulty.",
           "Only {count} distinct tasks were found, not {wanted}. Try a larger size or another difficulty.",
           progress.rows(), readable(wanted)));
  return Exit::noSolution;
}

}  // namespace

constinit const Command kGenerate{.name = "generate",
                                  .summary = phrase("Print distinct random tasks with their optima, as JSON Lines."),
                                  .options = kGenerateOptions,
                                  .run = generate};

}  // namespace stackyard::cli
