#include <memory>
#include <mutex>
#include <unordered_map>

#include "core/catalogue.hpp"
#include "generated/translations.hpp"

namespace stackyard {

void addBuiltInCatalogues() {
  for (const auto& [code, entries] : translations::kAll) {
    // Indexed on first use, so that a run in English pays nothing.
    struct Index {
      std::once_flag built;
      std::unordered_map<std::string_view, std::string_view> forms;
    };
    addCatalogue(code, [entries, index = std::make_shared<Index>()](std::string_view key) {
      std::call_once(index->built, [&] { index->forms.insert(entries.begin(), entries.end()); });
      const auto found = index->forms.find(key);
      return found == index->forms.end() ? std::string() : std::string(found->second);
    });
  }
}

}  // namespace stackyard
