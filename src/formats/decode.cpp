#include "formats/decode.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <iterator>
#include <optional>
#include <utility>

#include "core/error.hpp"

namespace stackyard {
namespace {

namespace utf = boost::nowide::utf;

enum class ByteOrder : bool { little, big };

/// Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
std::optional<ByteOrder> utf16Order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return ByteOrder::little;
  if (bytes.starts_with("\xFE\xFF")) return ByteOrder::big;
  const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 512);
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t i = 0; i < units; ++i) {
    little += bytes[2 * i] != 0 && bytes[2 * i + 1] == 0 ? 1 : 0;
    big += bytes[2 * i] == 0 && bytes[2 * i + 1] != 0 ? 1 : 0;
  }
  if (std::max(little, big) * 3 <= units) return std::nullopt;
  return little > big ? ByteOrder::little : ByteOrder::big;
}

/// Collects characters, making line ends and blanks plain and dropping those that print as nothing.
class PlainText {
 public:
  explicit PlainText(std::size_t capacity) { text_.reserve(capacity); }

  void addPlain(std::string_view piece) {
    if (piece.empty()) return;
    if (std::exchange(afterReturn_, false) && piece.front() == '\n') piece.remove_prefix(1);
    text_ += piece;
  }

  void add(char32_t character) {
    constexpr std::u32string_view kInvisible = U"\uFEFF\u200B\u200E\u200F\u2060\u001A";
    constexpr std::u32string_view kBlanks = U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000";
    constexpr std::u32string_view kLineEnds = U"\n\r\u2028\u2029";
    if (kLineEnds.contains(character)) {
      if (!afterReturn_ || character != '\n') text_ += '\n';
    } else if (character < ' ' && !std::u32string_view(U"\t\a\b\f\v\x1A\x1B").contains(character)) {
      ++controls_;
    } else if (!kInvisible.contains(character)) {
      appendCharacter(text_, kBlanks.contains(character) ? ' ' : character);
    }
    afterReturn_ = character == '\r';
  }

  /// A stray control character, such as a C string's last byte, doesn't make a file binary.
  [[nodiscard]] bool looksBinary() const { return controls_ * 16 > text_.size(); }
  std::string take() { return std::move(text_); }

 private:
  std::string text_;
  std::size_t controls_ = 0;
  bool afterReturn_ = false;
};

char32_t fromWindows1252(unsigned char byte) {
  constexpr std::u32string_view kFrom80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  return byte >= 0x80 && byte < 0xA0 ? kFrom80[byte - 0x80] : byte;
}

/// Printable, and none of the blanks, marks and line ends that `PlainText` changes.
bool isOrdinary(char32_t character) {
  return (character > 0xA0 && character < 0x2000) || (character > 0x2060 && character < 0xFE00 && character != 0x3000);
}

/// The first byte that passes the test. Most texts have none, and looking at whole blocks lets the compiler vectorize.
template <class Test>
std::string_view::iterator findRare(std::string_view text, const Test& test) {
  constexpr std::size_t kBlock = 32;
  for (; text.size() >= kBlock && !test(text.front()); text.remove_prefix(kBlock)) {
    unsigned char found = 0;
    for (std::size_t i = 0; i < kBlock; ++i) found |= test(text[i]) ? 1U : 0U;
    if (found != 0) break;
  }
  return std::ranges::find_if(text, test);
}

void addUtf8(std::string_view bytes, PlainText& text) {
  auto copied = bytes.begin();
  for (auto next = bytes.begin(); next != bytes.end();) {
    const auto special =
        findRare({next, bytes.end()}, [](unsigned char byte) { return (byte < ' ' && byte != '\n') || byte > '~'; });
    next = special;
    if (special == bytes.end()) break;
    const char32_t character = utf::utf_traits<char>::decode(next, bytes.end());
    if (isOrdinary(character)) continue;
    const bool valid = utf::is_valid_codepoint(character);
    text.addPlain({copied, special});
    text.add(valid ? character : fromWindows1252(*special));
    if (!valid) next = special + 1;
    copied = next;
  }
  text.addPlain({copied, bytes.end()});
}

void addUtf16(std::string_view bytes, ByteOrder order, PlainText& text) {
  std::u16string units(bytes.size() / 2, 0);
  const std::size_t high = order == ByteOrder::big ? 0 : 1;
  for (std::size_t i = 0; i < units.size(); ++i) {
    const auto byte = [&](std::size_t offset) { return static_cast<unsigned char>(bytes[2 * i + offset]); };
    units[i] = static_cast<char16_t>(byte(high) * 256 + byte(1 - high));
  }
  for (auto next = units.cbegin(); next != units.cend();) {
    const char32_t character = utf::utf_traits<char16_t>::decode(next, units.cend());
    text.add(utf::is_valid_codepoint(character) ? character : U'\uFFFD');
  }
}

/// Drops a terminal's escape sequences, such as those for colours: ESC [ parameters letter, or ESC ( letter.
std::string withoutEscapes(std::string text) {
  constexpr char kEscape = '\x1B';
  if (!text.contains(kEscape)) return text;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != kEscape) {
      text[kept++] = text[i];
      continue;
    }
    if (text[i + 1] == '[') ++i;
    while (text[i + 1] >= ' ' && text[i + 1] < '@') ++i;
    if (text[i + 1] >= '@') ++i;
  }
  text.resize(kept);
  return text;
}

char32_t narrowedCharacter(char32_t character) {
  if (character >= U'！' && character <= U'～') return character - U'！' + '!';
  if (character >= U'①' && character <= U'⑨') return character - U'①' + '1';
  for (const char32_t zero : std::u32string_view(U"\u0660\u06F0\u0966\u09E6\u0E50")) {
    if (character >= zero && character < zero + 10) return character - zero + '0';
  }
  return character;
}

}  // namespace

std::string decodeText(std::string_view bytes, const Text& expected) {
  if (bytes.size() > kLargestFile) reject("The input is larger than the limit of 64 MiB.");
  // A zip archive ends with the names of its files.
  if (bytes.starts_with("PK\x03\x04") && bytes.contains("xl/workbook.")) {
    reject(
        "The input is an Excel workbook (.xlsx). Save the sheet as CSV, or open a bay's workbook in the page; expected "
        "{expected}.",
        expected);
  }
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0") || bytes.starts_with("%PDF-")) {
    reject("The input is a workbook, document or archive. Save it as CSV or plain text; expected {expected}.",
           expected);
  }
  PlainText plain(bytes.size());
  if (const auto order = utf16Order(bytes)) {
    addUtf16(bytes, *order, plain);
  } else {
    addUtf8(bytes, plain);
  }
  if (plain.looksBinary()) reject("The input is binary data, not text; expected {expected}.", expected);
  std::string text = withoutEscapes(plain.take());
  if (trim(text).empty()) reject("The input is empty; expected {expected}.", expected);
  return text;
}

std::string repaired(std::string_view text) {
  const char* const first = std::to_address(text.begin());
  return utf::convert_string<char>(first, first + text.size());
}

std::string narrowed(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (true) {
    // The first bytes of the characters that may change.
    const auto wide = findRare(text, [](unsigned char byte) { return byte >= 0xD9 && (byte <= 0xE2 || byte == 0xEF); });
    result.append(text.begin(), wide);
    text = {wide, text.end()};
    if (text.empty()) return result;
    appendCharacter(result, narrowedCharacter(takeCharacter(text)));
  }
}

void appendCharacter(std::string& text, char32_t character) {
  utf::utf_traits<char>::encode(character, std::back_inserter(text));
}

char32_t takeCharacter(std::string_view& text) {
  auto next = text.begin();
  const char32_t character = utf::utf_traits<char>::decode(next, text.end());
  text = {next, text.end()};
  return character;
}

}  // namespace stackyard
