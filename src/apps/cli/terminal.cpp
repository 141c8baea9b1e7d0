#include "terminal.hpp"

#include <algorithm>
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

Text whyUnreadable(const std::string& path, const os::Failure& failure) {
  const std::string name = path.substr(path.size() > 40 ? path.find_last_of("/\\") + 1 : 0);
  return tr("The file {name} can't be read: {cause}.", inQuotes(name), causeOf(failure));
}

Text faultInWords(const std::exception& error) {
  return tr("Stackyard failed, through no fault of the input: {cause}", verbatim(error.what()));
}

std::string readInput(const std::string& path) {
  try {
    const os::File file(path);
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(std::min<std::uint64_t>(os::statusOf(path).size, kLargestFile)));
    while (bytes.size() <= kLargestFile && file.appendTo(bytes)) {
    }
    return bytes;
  } catch (const os::Failure& failure) {
    reject(whyUnreadable(path, failure));
  }
}

}  // namespace stackyard::cli
