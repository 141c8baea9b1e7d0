#include "platform/desktop/system.hpp"

#include <SDL.h>

#include <array>
#include <cstdio>
#include <memory>

#include "core/catalogue.hpp"

namespace stackyard {

std::string_view systemLanguage() {
  const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> preferred(SDL_GetPreferredLocales(), SDL_free);
  for (const SDL_Locale* locale = preferred.get(); locale != nullptr && locale->language != nullptr; ++locale) {
    for (const Language& language : languages()) {
      if (language.code == locale->language) return language.code;
    }
  }
  return languages().front().code;
}

std::string systemChineseFont() {
  // NOLINTNEXTLINE(bugprone-command-processor): a fixed command, which spares every build a library.
  FILE* const match = popen("fc-match --format '%{file}' sans:lang=zh-cn 2>/dev/null", "r");
  if (match == nullptr) return {};
  std::array<char, 4096> path{};
  const bool found = std::fgets(path.data(), path.size(), match) != nullptr;
  pclose(match);
  std::size_t size = 0;
  const std::unique_ptr<char, decltype(&SDL_free)> bytes(
      found ? static_cast<char*>(SDL_LoadFile(path.data(), &size)) : nullptr, SDL_free);
  return bytes ? std::string(bytes.get(), size) : std::string();
}

}  // namespace stackyard
