#include "platform/desktop/desktop.hpp"

#include <exception>
#include <iostream>

#include "core/catalogue.hpp"
#include "platform/desktop/system.hpp"

int main(int argc, char** argv) {
  using namespace stackyard;
  addBuiltInCatalogues();
  const auto tell = [](const Text& text) { std::cerr << catalogueFor(systemLanguage()).render(text) << '\n'; };
  const std::string_view source = argc > 1 ? argv[1] : "";
  if (argc > 2 || source.starts_with('-')) {
    tell(tr("Usage: stackyard-viewer [FILE|LINK]\nFor example: stackyard-viewer 'rule=relaxed&discs=7'"));
    return source == "--help" ? 0 : 2;
  }
  try {
    runDesktop(source);
    return 0;
  } catch (const std::exception& failure) {
    tell(tr("No window with OpenGL ES 3 could be opened: {cause}", std::string_view(failure.what())));
    return 1;
  }
}
