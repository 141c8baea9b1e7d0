#include "formats/transcript/signs.hpp"

#include <algorithm>
#include <array>

#include "core/characters.hpp"

namespace stackyard::transcript {
namespace {

constexpr std::string_view kOpeners = "\n\t ,;([";
constexpr std::string_view kClosers = "\n\t ,;)]";

struct Sign {
  std::string_view text;
  char letter = 0;
};

constexpr std::array kSigns{Sign{"->", 'R'}, Sign{"<-", 'L'}, Sign{"→", 'R'}, Sign{"←", 'L'}, Sign{"+", 'R'},
                            Sign{"-", 'L'},  Sign{"−", 'L'},  Sign{">", 'R'}, Sign{"<", 'L'}};

/// A number and its sign, from `begin` to `end`.
struct Signed {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string_view digits;
  char letter = 0;
};

/// Calls `visit` for each number with a sign that joins it to nothing else, as those in "1 -> 3" and "2+2" do.
template <class Visitor>
void forEachSigned(std::string_view text, const Visitor& visit) {
  const auto parts = [text](std::size_t at, std::string_view marks) {
    return at >= text.size() || marks.contains(text[at]);
  };
  for (std::size_t end = 0, begin = 0; (begin = text.find_first_of(kDigits, end)) != kNotFound;) {
    end = std::min(text.find_first_not_of(kDigits, begin), text.size());
    const std::string_view digits = text.substr(begin, end - begin);
    const bool spaced = text.substr(end).starts_with(' ');
    for (const auto& [sign, letter] : kSigns) {
      const std::size_t after = end + (spaced ? 1 : 0) + sign.size();
      const bool leads =
          text.substr(0, begin).ends_with(sign) && parts(begin - sign.size() - 1, kOpeners) && parts(end, kClosers);
      const bool trails = text.substr(after - sign.size()).starts_with(sign) && parts(begin - 1, kOpeners) &&
                          parts(after, spaced ? "\n,;" : kClosers);
      if (!leads && !trails) continue;
      visit(leads ? Signed{begin - sign.size(), end, digits, letter} : Signed{begin, after, digits, letter});
      break;
    }
  }
}

}  // namespace

void spellOutSigns(std::string& text, const Scan& sample) {
  int numbers = 0;
  bool rightwards = false;
  forEachSigned(sample.text(), [&](const Signed& number) {
    ++numbers;
    rightwards = rightwards || number.letter == 'R';
  });
  // A counter may stand beside each, and a few numbers around the list.
  constexpr int kStrayTokens = 4;
  if (!rightwards || numbers < 3 || 2 * numbers + kStrayTokens < sample.size()) return;
  forEachSigned(std::string(text), [&text](const Signed& number) {
    std::string spelt = std::string(number.digits) + number.letter;
    spelt.resize(number.end - number.begin, ' ');
    text.replace(number.begin, spelt.size(), spelt);
  });
}

}  // namespace stackyard::transcript
