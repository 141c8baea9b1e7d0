#include "core/line_breaks.hpp"

#include "core/characters.hpp"

namespace stackyard {
namespace {

/// From U+3000 on.
bool isIdeographic(std::string_view character) { return static_cast<unsigned char>(character.front()) >= 0xE3; }

bool mayBreakBetween(std::string_view before, std::string_view after) {
  constexpr std::string_view kNeverFirst = " \n，。、；：？！）》」』】”’…·%,.;:?!)]";
  constexpr std::string_view kNeverLast = "（《「『【“‘([";
  if (before == "\n") return true;
  if (before == " ") return after != " " && after != "\n";
  return (isIdeographic(before) || isIdeographic(after)) && !kNeverFirst.contains(after) &&
         !kNeverLast.contains(before);
}

}  // namespace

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
