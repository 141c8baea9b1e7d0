#include "core/characters.hpp"

#include <algorithm>

namespace stackyard {

std::string_view firstOf(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && continuesCharacter(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

std::string_view lastOf(std::string_view text, std::size_t bytes) {
  text.remove_prefix(text.size() - std::min(bytes, text.size()));
  while (!text.empty() && continuesCharacter(text.front())) text.remove_prefix(1);
  return text;
}

std::string withoutControls(std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(plain, isControl, ' ');
  return plain;
}

}  // namespace stackyard
