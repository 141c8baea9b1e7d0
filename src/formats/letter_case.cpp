#include "formats/letter_case.hpp"

#include <algorithm>
#include <clocale>
#include <cwctype>

#include "core/strings.hpp"
#include "formats/decode.hpp"

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace stackyard {
namespace {

// The program's own locale is "C", which knows only ASCII.
#ifdef __APPLE__
constexpr const char* kUnicodeLocale = "UTF-8";
#else
constexpr const char* kUnicodeLocale = "C.UTF-8";
#endif

}  // namespace

char32_t lowered(char32_t letter) {
  static const locale_t kUnicode = newlocale(LC_CTYPE_MASK, kUnicodeLocale, nullptr);
  const auto wide = static_cast<wint_t>(letter);
  return static_cast<char32_t>(kUnicode == nullptr ? towlower(wide) : towlower_l(wide, kUnicode));
}

std::string folded(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return lowercase(text);
  std::string result;
  while (!text.empty()) appendCharacter(result, lowered(takeCharacter(text)));
  return result;
}

}  // namespace stackyard
