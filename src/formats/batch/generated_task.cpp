#include "formats/batch/generated_task.hpp"

#include "formats/batch/prompt.hpp"
#include "formats/json.hpp"
#include "puzzles/catalog.hpp"
#include "search/transposition_table.hpp"

namespace stackyard {
namespace {

std::string asLines(const Texts& lines, const Catalogue& catalogue) {
  std::string text;
  for (const Text& line : lines) (text += text.empty() ? "" : "\n") += catalogue.render(line);
  return text;
}

}  // namespace

GeneratedTask writeGeneratedTask(const Puzzle& puzzle, const Count& optimum, const Catalogue& catalogue) {
  const Texts prompt = promptFor(puzzle);
  const std::string english = asLines(prompt, Catalogue::english());
  std::uint64_t hash = 0;
  for (const char byte : english) hash = Fingerprint::of(hash + static_cast<unsigned char>(byte)).hash;

  JsonObject task;
  task.add("id", concat(puzzle.family().name, "-", hash));
  for (const auto& [name, value] : speltOut(puzzle)) task.add(name, value);
  task.addCount("optimum", optimum);
  task.add("prompt", &catalogue == &Catalogue::english() ? english : asLines(prompt, catalogue));
  return {task.text(), hash};
}

}  // namespace stackyard
