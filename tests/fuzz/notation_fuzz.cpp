// Stack notation, alone and as each family's start and goal: the first line is the one and the rest the other.
#include "core/notation.hpp"
#include "fuzz/harness.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::fuzzing {

void fuzz(std::string_view input) {
  if (!isUtf8(input)) return;
  std::vector<NamedStack> stacks;
  if (accepts([&] { stacks = readStacks(input, "goal", Wildcards::allowed); })) {
    require(readStacks(writeStacks(stacks), "goal", Wildcards::allowed) == stacks, writeStacks(stacks));
  }
  if (!input.empty()) {
    const std::vector<NamedStack> oneName{{.names = {std::string(input)}}};
    require(readStacks(writeStacks(oneName), "start") == oneName);
  }

  const std::size_t lineEnd = input.find('\n');
  for (const Family* family : families()) {
    Settings settings{{"puzzle", family->name}, {"start", input.substr(0, lineEnd)}};
    if (lineEnd != std::string_view::npos) settings.set("goal", input.substr(lineEnd + 1));
    checkSettings(settings);
  }
}

}  // namespace stackyard::fuzzing
