#include "platform/web/catalogues.hpp"

#include "core/catalogue.hpp"

namespace stackyard {

void addPageCatalogue(const std::string& code, const emscripten::val& messages) {
  addCatalogue(code, [messages](std::string_view key) {
    const emscripten::val forms = messages[std::string(key)];
    return forms.isString() ? forms.as<std::string>() : std::string();
  });
}

}  // namespace stackyard
