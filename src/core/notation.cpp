#include "core/notation.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace stackyard {
namespace {

// Far above every puzzle's own limit; it only keeps a huge text from becoming a huge list.
constexpr std::size_t kMostFields = 1'000'000;

bool isBlank(char character) { return trim({&character, 1}).empty(); }

std::vector<std::string_view> splitUnescaped(std::string_view text, char separator) {
  std::vector<std::string_view> fields;
  std::size_t first = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == separator) {
      fields.push_back(text.substr(first, i - first));
      first = i + 1;
    }
  }
  fields.push_back(text.substr(first));
  return fields;
}

std::string readName(std::string_view field, std::string_view setting) {
  std::string name;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < field.size(); ++i) {
    const bool escaped = field[i] == '\\';
    if (escaped && ++i == field.size()) reject("In {setting}, the last backslash has nothing to escape.", setting);
    if (!escaped && field[i] == '*') reject("In {setting}, * can't stand here; inside a name, write \\*.", setting);
    const bool padding = !escaped && isBlank(field[i]);
    if (!padding || !name.empty()) name += field[i];
    if (!padding) kept = name.size();
  }
  name.resize(kept);
  return name;
}

void appendName(std::string& text, std::string_view name) {
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool outerBlank = isBlank(name[i]) && (i == 0 || i + 1 == name.size());
    if (outerBlank || name[i] == ',' || name[i] == '/' || name[i] == '*' || name[i] == '\\') text += '\\';
    text += name[i];
  }
}

}  // namespace

std::vector<NamedStack> readStacks(std::string_view text, std::string_view setting, Wildcards wildcards) {
  std::size_t separators = 0;
  for (const char character : text) separators += character == ',' || character == '/' ? 1 : 0;
  if (separators > kMostFields) reject("The setting {name} lists more than the limit of 1,000,000 names.", setting);

  std::vector<NamedStack> stacks;
  for (const std::string_view stackText : splitUnescaped(text, '/')) {
    NamedStack& stack = stacks.emplace_back();
    stack.wildcard = wildcards == Wildcards::allowed && trim(stackText) == "*";
    if (stack.wildcard || trim(stackText).empty()) continue;
    for (const std::string_view field : splitUnescaped(stackText, ',')) {
      stack.names.push_back(readName(field, setting));
      if (stack.names.back().empty()) {
        reject("In {setting}, {stack} has a comma with no name beside it.", setting, inQuotes(stackText));
      }
    }
  }
  return stacks;
}

void rejectIfCommasAreMissing(std::string_view name, std::string_view setting) {
  std::string spaced(name);
  std::ranges::replace_if(spaced, [](char character) { return character == ';' || isBlank(character); }, ' ');
  std::vector<std::string> words;
  for (const std::string_view word : split(spaced, ' ')) {
    if (word.size() > 1 && !parseInteger(word)) return;
    if (!word.empty()) words.emplace_back(word);
  }
  if (words.size() < 2) return;
  reject("In {setting}, {given} needs commas: write {corrected}.", setting, inQuotes(name), inQuotes(join(words, ",")));
}

std::string writeStacks(const std::vector<NamedStack>& stacks) {
  std::string text;
  for (const NamedStack& stack : stacks) {
    if (&stack != stacks.data()) text += '/';
    if (stack.wildcard) text += '*';
    for (std::size_t tier = 0; tier < stack.names.size() && !stack.wildcard; ++tier) {
      if (tier > 0) text += ',';
      appendName(text, stack.names[tier]);
    }
  }
  return text;
}

std::string writeStacks(const Position& position, const std::function<std::string(Item)>& nameOf) {
  std::string text;
  for (const Stack& stack : position) {
    if (&stack != position.data()) text += '/';
    for (std::size_t tier = 0; tier < stack.size(); ++tier) {
      if (tier > 0) text += ',';
      appendName(text, nameOf(stack[tier]));
    }
  }
  return text;
}

}  // namespace stackyard
