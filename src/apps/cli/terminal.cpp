#include "terminal.hpp"

#include "core/error.hpp"
#include "formats/decode.hpp"
#include "os.hpp"

namespace stackyard::cli {

void print(std::string_view text) { os::write(text); }

void tell(std::string_view sentence) { os::writeError(concat(sentence, "\n")); }

std::string readInput(const std::string& path) {
  try {
    return os::read(path, kLargestFile + 1);
  } catch (const os::Failure& failure) {
    const std::string name = path.substr(path.size() > 40 ? path.find_last_of("/\\") + 1 : 0);
    reject("The file ", inQuotes(name), " can't be read: ", failure.cause, ".");
  }
}

}  // namespace stackyard::cli
