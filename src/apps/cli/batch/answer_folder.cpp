#include "batch/answer_folder.hpp"

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "os.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

std::string withoutExtension(const std::string& name) { return name.substr(0, name.rfind('.')); }

}  // namespace

AnswerFolder::AnswerFolder(const std::string& path) : prefix_(asPrefix(path)) {
  if (os::statusOf(path).kind != os::FileKind::folder) {
    reject("With --batch, --moves takes one folder of lists, and {path} is none.", inQuotes(path));
  }
}

std::string AnswerFolder::answerFor(const TaskSource& puzzle) {
  const std::size_t nameAt = puzzle.relativePath.rfind('/') + 1;
  const std::string folder = prefix_ + puzzle.relativePath.substr(0, nameAt);
  const std::string name = puzzle.relativePath.substr(nameAt);
  if (listed_ != folder) {
    const std::vector<std::string> files = entriesOf(folder);
    files_.clear();
    for (const std::string& file : files) {
      if (!file.ends_with('/')) files_.emplace(withoutExtension(file), file);
    }
    listed_ = folder;
  }

  // For "bay.dat": "bay.dat.txt" first, then "bay.dat", then "bay.txt".
  std::vector<std::string> found;
  for (const std::string& stem : {name, withoutExtension(name)}) {
    if (!found.empty()) break;
    for (auto [file, end] = files_.equal_range(stem); file != end; ++file) {
      if (folder + file->second != puzzle.name) found.push_back(file->second);
    }
  }
  if (contains(found, name)) found = {name};
  if (found.empty()) reject("The folder of lists has none for {name}.", inQuotes(name));
  if (found.size() > 1) {
    reject("Both {first} and {second} could be the list for {name}.", inQuotes(found[0]), inQuotes(found[1]),
           inQuotes(name));
  }
  return readInput(folder + found.front());
}

}  // namespace stackyard::cli
