#include "terminal.hpp"

#include <array>
#include <utility>

#include "core/error.hpp"
#include "formats/decode.hpp"

namespace stackyard::cli {
namespace {

const Catalogue* chosenCatalogue = nullptr;

}  // namespace

void setLanguage(std::string_view code) { chosenCatalogue = &catalogueFor(code); }

const Catalogue& catalogue() { return chosenCatalogue != nullptr ? *chosenCatalogue : Catalogue::english(); }

std::string rendered(const Text& text) { return catalogue().render(text); }

void print(std::string_view text) { os::write(text); }

void tell(const Text& sentence) { os::writeError(rendered(sentence) + "\n"); }

Text causeOf(const os::Failure& failure) {
  constexpr std::array kCommonCauses{
      std::pair{"ENOENT", phrase("No such file or directory")}, std::pair{"EACCES", phrase("Permission denied")},
      std::pair{"EISDIR", phrase("Is a directory")}, std::pair{"ENOSPC", phrase("No space left on device")}};
  for (const auto& [code, words] : kCommonCauses) {
    if (failure.code == code) return words;
  }
  return verbatim(failure.cause);
}

std::string readInput(const std::string& path) {
  try {
    return os::read(path, kLargestFile + 1);
  } catch (const os::Failure& failure) {
    const std::string name = path.substr(path.size() > 40 ? path.find_last_of("/\\") + 1 : 0);
    reject("The file {name} can't be read: {cause}.", inQuotes(name), causeOf(failure));
  }
}

}  // namespace stackyard::cli
