#include "core/line_breaks.hpp"

#include <algorithm>

#include "core/characters.hpp"

namespace stackyard {
namespace {

bool mayBreakBetween(std::string_view before, std::string_view after) {
  constexpr std::string_view kNeverFirst = " \n，。、；：？！）》」』】”’…·%,.;:?!)]";
  constexpr std::string_view kNeverLast = "（《「『【“‘([";
  if (before == "\n") return true;
  if (before == " ") return after != " " && after != "\n";
  return (hasIdeographs(before) || hasIdeographs(after)) && !kNeverFirst.contains(after) &&
         !kNeverLast.contains(before);
}

}  // namespace

bool hasIdeographs(std::string_view text) {
  // The first byte of any character from U+3000 on.
  return std::ranges::any_of(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0xE3; });
}

std::vector<std::string_view> unbreakablePieces(std::string_view text) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  std::string_view before;
  for (std::size_t at = 0; at < text.size(); at += before.size()) {
    std::size_t size = 1;
    while (at + size < text.size() && continuesCharacter(text[at + size])) ++size;
    const std::string_view character = text.substr(at, size);
    if (at > 0 && mayBreakBetween(before, character)) {
      pieces.push_back(text.substr(start, at - start));
      start = at;
    }
    before = character;
  }
  if (start < text.size()) pieces.push_back(text.substr(start));
  return pieces;
}

}  // namespace stackyard
