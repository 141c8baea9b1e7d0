#include "formats/markup.hpp"

#include "core/characters.hpp"
#include "core/strings.hpp"
#include "formats/decode.hpp"

namespace stackyard {

void writeEscaped(std::string& out, std::string_view text) {
  for (const char byte : repaired(text)) {
    if (std::string_view("&<>\"").contains(byte)) {
      out += concat("&#", static_cast<int>(byte), ";");
    } else {
      out += isControl(byte) ? ' ' : byte;
    }
    // XML forbids U+FFFE and U+FFFF, which become U+FFFD.
    if (out.ends_with("\xEF\xBF\xBE") || out.ends_with("\xEF\xBF\xBF")) out.back() = '\xBD';
  }
}

}  // namespace stackyard
