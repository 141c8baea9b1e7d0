#pragma once

#include <emscripten/val.h>

#include <string>

namespace stackyard {

/// Adds a language that the page has loaded. `messages` is that member of a `Translation` in web/src/wasm.d.ts.
void addPageCatalogue(const std::string& code, const emscripten::val& messages);

}  // namespace stackyard
