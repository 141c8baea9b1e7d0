// Links, the settings in them, and packed plans.
#include "formats/link.hpp"
#include "fuzz/harness.hpp"

namespace stackyard::fuzzing {

void fuzz(std::string_view input) {
  Settings settings;
  if (!accepts([&] { settings = readLink(input); })) return;
  for (const auto& [name, value] : settings) require(isUtf8(name) && isUtf8(value));

  std::string link;
  if (accepts([&] { link = writeLink("https://example.org/", settings); })) {
    const Settings reread = readLink(link);
    for (const auto& [name, value] : settings) {
      // Punctuation after a value that can have none counts as the sentence's.
      const bool freeText = name == "caption" || name == "start" || name == "goal" || name == "ids";
      require(reread.has(name) && (freeText ? value == reread.raw(name) : value.starts_with(reread.raw(name))), link);
    }
    requireEqual(writeFragment(readLink("(" + link + ").")), writeFragment(reread));
  }
  accepts([&] { require(!writeLink(linkBase(input), {}).starts_with("javascript:")); });
  checkSettings(settings);
}

}  // namespace stackyard::fuzzing
