#include "formats/bay/terminal/values.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/bay/draft.hpp"
#include "formats/bay/sheets/label.hpp"
#include "formats/decode.hpp"

namespace stackyard::bay::terminal {
namespace {

/// How the months begin in English, Spanish, German and French.
constexpr std::array<std::string_view, 12> kMonths{"jan ene", "feb fév fev", "mar mär mrz", "apr abr avr",
                                                   "may mai", "jun juin",    "jul juil",    "aug ago aoû",
                                                   "sep",     "oct okt",     "nov",         "dec dez dic déc"};
/// What may stand in a date and says nothing more.
constexpr std::string_view kDateFillers =
    "t z at utc gmt h hrs uhr de st nd rd th 年 月 日 mon tue wed thu fri sat sun monday tuesday wednesday thursday "
    "friday saturday sunday";

int monthNamed(std::string_view word) {
  for (int month = 0; month < std::ssize(kMonths); ++month) {
    for (const std::string_view start : split(kMonths[month], ' ')) {
      if (word.starts_with(start)) return month + 1;
    }
  }
  return 0;
}

int smallNumber(std::string_view digits) {
  return digits.size() > 4 ? -1 : static_cast<int>(parseInteger(digits).value_or(-1));
}

std::optional<std::int64_t> secondsOf(int hours, int minutes, int seconds) {
  if (std::min({hours, minutes, seconds}) < 0 || hours * 60 + minutes > 24 * 60 || std::max(minutes, seconds) > 59)
    return std::nullopt;
  return (hours * 60 + minutes) * 60 + seconds;
}

/// Takes a time with colons out of the text. Gives 0 if there is none, and nothing for a faulty one.
std::optional<std::int64_t> takeTime(std::string& text) {
  const std::size_t colon = text.find(':');
  if (colon == kNotFound) return 0;
  const std::size_t first = colon == 0 ? 0 : text.find_last_not_of(kDigits, colon - 1) + 1;
  const std::size_t end = std::min(text.find_first_not_of("0123456789:.", colon), text.size());
  const std::string clock = text.substr(first, end - first);
  const auto parts = split(std::string_view(clock).substr(0, clock.find('.')), ':');
  if (parts.size() > 3) return std::nullopt;
  int hours = smallNumber(parts[0]);
  std::string after(trim(std::string_view(text).substr(end)));
  std::erase(after, '.');
  const bool afternoon = after.starts_with("pm");
  if (afternoon || after.starts_with("am")) {
    if (hours > 12) return std::nullopt;
    hours = hours % 12 + (afternoon ? 12 : 0);
    after = trim(std::string_view(after).substr(2));
  }
  auto seconds = secondsOf(hours, smallNumber(parts[1]), parts.size() > 2 ? smallNumber(parts[2]) : 0);
  const bool mayHaveZone = parts.size() > 2 || (first > 0 && text[first - 1] == 't');
  if (seconds && (after.starts_with('+') || (after.starts_with('-') && mayHaveZone))) {
    std::erase(after, ':');
    const int zone = smallNumber(std::string_view(after).substr(1)) * (after.size() <= 3 ? 100 : 1);
    if (zone < 0) return std::nullopt;
    *seconds += (after[0] == '+' ? -60 : 60) * (zone / 100 * 60 + zone % 100);
  }
  if (after.starts_with('+') || after.starts_with('-') || after.starts_with("–")) after.clear();
  text = concat(text.substr(0, first), " ", after);
  return seconds;
}

}  // namespace

std::optional<std::int64_t> readDate(std::string_view text, DayOrder order) {
  constexpr std::size_t kLongestDate = 60;
  if (text.size() > kLongestDate) return std::nullopt;
  std::string rest = lowercase(narrowed(text));
  const bool timed = rest.contains(':');
  std::optional<std::int64_t> seconds = takeTime(rest);
  std::vector<std::string> numbers;
  int month = 0;
  for (const std::string& part : sheets::partsOf(rest)) {
    if (isDigit(part[0])) {
      numbers.push_back(part);
    } else if (!contains(split(kDateFillers, ' '), part)) {
      month = monthNamed(part);
      if (month == 0) return std::nullopt;
    }
  }
  if (numbers.empty()) return timed && month == 0 ? seconds : std::nullopt;
  if (month > 0) numbers.insert(numbers.begin() + 1, concat(month));
  // 0830 and 08.30
  if (!timed && numbers.size() == 4 && numbers[3].size() == 4) {
    seconds = secondsOf(smallNumber(numbers[3]) / 100, smallNumber(numbers[3]) % 100, 0);
  } else if (!timed && numbers.size() == 5) {
    seconds = secondsOf(smallNumber(numbers[3]), smallNumber(numbers[4]), 0);
  } else if (numbers.size() != 3) {
    return std::nullopt;
  }

  if (numbers[0].size() == 4) {
    std::swap(numbers[0], numbers[2]);
  } else if (month == 0 && order == DayOrder::monthFirst) {
    std::swap(numbers[0], numbers[1]);
  }
  const std::size_t yearDigits = numbers[2].size();
  if (!seconds || numbers[0].size() > 2 || numbers[1].size() > 2 || (yearDigits != 2 && yearDigits != 4))
    return std::nullopt;
  const auto date = std::chrono::year(smallNumber(numbers[2]) + (yearDigits == 2 ? 2000 : 0)) /
                    smallNumber(numbers[1]) / smallNumber(numbers[0]);
  if (!date.ok()) return std::nullopt;
  return std::chrono::sys_seconds(std::chrono::sys_days(date)).time_since_epoch().count() + *seconds;
}

bool isDate(std::string_view text) {
  return readDate(text, DayOrder::dayFirst) || readDate(text, DayOrder::monthFirst);
}

std::optional<double> readAmount(std::string_view text) {
  if (const auto whole = wholeNumber(text)) return static_cast<double>(*whole);
  std::string number = narrowed(text);
  // With both, the first groups the thousands.
  if (number.contains(',') && number.contains('.')) {
    const char grouping = number[number.find_first_of(",.")];
    std::erase(number, grouping);
  }
  std::ranges::replace(number, ',', '.');
  return parseDecimal(number);
}

std::optional<int> readLength(std::string_view text) {
  const auto number = wholeNumber(text);
  const std::string code = number ? concat(*number) : lowercase(narrowed(text));
  const bool standard = code.size() == 4 && plainName(code) == code && isDigit(code[3]);
  if (const std::size_t kind = std::string_view("1234l").find(code.substr(0, 1)); standard && kind != kNotFound) {
    return std::array{10, 20, 30, 40, 45}[kind];
  }
  const int feet = smallNumber(std::string_view(code).substr(0, code.find_first_not_of(kDigits)));
  return contains(std::array{10, 20, 30, 40, 45, 48, 53}, feet) ? std::optional(feet) : std::nullopt;
}

bool isContainerNumber(std::string_view text) {
  const std::string plain = plainName(firstOf(text, 20));
  return plain.size() == 11 && plain.find_first_of(kDigits) == 4 && plain.find_first_not_of(kDigits, 4) == kNotFound;
}

}  // namespace stackyard::bay::terminal
