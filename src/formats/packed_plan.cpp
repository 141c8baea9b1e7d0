// A packed plan reads `STEPS.WIDTH.MOVES`, and old links hold this layout, so it must never change:
//
//   7.3.CBHCDFC     seven steps; a legal move with the code (a, b) is the number a × 3 + b
//   -               before a move: its step goes on after it
//   _               before a move: it is spelt out as from, to, item and load, each plus one
//
// The last character of a number comes from one alphabet and the others from another, and marks precede what they
// concern. So any beginning of the text tells which of its steps are whole, and the text ends in a letter or digit.
#include "formats/packed_plan.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <optional>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/simulator.hpp"

namespace stackyard {
namespace {

constexpr std::string_view kLastDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
constexpr std::string_view kLeadingDigits = "ghijklmnopqrstuvwxyz0123456789";
constexpr char kGoesOn = '-';
constexpr char kSpeltOut = '_';
constexpr unsigned kMarksInADigit = 5;

void appendNumber(std::string& text, std::uint64_t number) {
  std::string digits(1, kLastDigits[number % kLastDigits.size()]);
  for (number /= kLastDigits.size(); number > 0; number = (number - 1) / kLeadingDigits.size()) {
    digits += kLeadingDigits[(number - 1) % kLeadingDigits.size()];
  }
  text.append(digits.rbegin(), digits.rend());
}

/// The simulator stops at the first illegal step, so from there on a move's code may not tell all about it.
void appendSpeltOut(std::string& text, const Move& move) {
  text += kSpeltOut;
  for (const int field : {move.from, move.to, move.item, move.load}) {
    appendNumber(text, static_cast<std::uint32_t>(field) + 1U);
  }
}

template <class Steps>
std::string pack(const Puzzle& puzzle, const Steps& steps) {
  if (steps.size() == 0) return "0";
  StoredPlan legal(puzzle);
  while (legal.size() < steps.size() && !legal.append(steps[legal.size()])) {
  }
  std::uint64_t width = 1;
  for (const Move& move : legal.steps().moves) width = std::max<std::uint64_t>(width, puzzle.encode(move)[1] + 1);

  std::string text = concat(steps.size(), ".", width, ".");
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const std::span<const Move> step = index < legal.size() ? legal.steps()[index] : steps[index];
    for (const Move& move : step) {
      if (&move != &step.back()) text += kGoesOn;
      if (index < legal.size()) {
        const MoveCode code = puzzle.encode(move);
        appendNumber(text, code[0] * width + code[1]);
      } else {
        appendSpeltOut(text, move);
      }
    }
  }
  return text;
}

/// Reads the moves of a packed plan. Each method gives nothing where the text ends too soon.
class Unpacker {
 public:
  Unpacker(const Puzzle& puzzle, std::string_view moves, std::uint64_t width)
      : puzzle_(puzzle), rest_(moves), width_(width) {}

  std::optional<Step> step() {
    Step moves;
    for (bool goesOn = true; goesOn;) {
      goesOn = skip(kGoesOn);
      const auto next = skip(kSpeltOut) ? speltOutMove() : codedMove();
      if (!next) return std::nullopt;
      moves.push_back(*next);
    }
    return moves;
  }

  [[nodiscard]] bool finished() const { return rest_.empty(); }

 private:
  bool skip(char mark) {
    const bool found = rest_.starts_with(mark);
    if (found) rest_.remove_prefix(1);
    return found;
  }

  std::optional<std::uint64_t> number() {
    for (std::uint64_t leading = 0; !rest_.empty();) {
      const char digit = rest_.front();
      rest_.remove_prefix(1);
      if (kLastDigits.contains(digit)) return leading * kLastDigits.size() + kLastDigits.find(digit);
      if (!kLeadingDigits.contains(digit) || leading > UINT32_MAX) {
        reject("The setting plan is damaged: it accepts only {form}, unchanged.", setting::kPlan.form);
      }
      leading = leading * kLeadingDigits.size() + kLeadingDigits.find(digit) + 1;
    }
    return std::nullopt;
  }

  std::optional<Move> codedMove() {
    return number().transform([this](std::uint64_t code) {
      return puzzle_.decode({Count(code / width_).toInt(), Count(code % width_).toInt()});
    });
  }

  std::optional<Move> speltOutMove() {
    Move move;
    for (int* field : {&move.from, &move.to, &move.item, &move.load}) {
      const auto value = number();
      if (!value) return std::nullopt;
      *field = static_cast<int>(*value - 1);
    }
    return move;
  }

  const Puzzle& puzzle_;
  std::string_view rest_;
  std::uint64_t width_;
};

}  // namespace

std::string packPlan(const Puzzle& puzzle, const StepBlock& steps) { return pack(puzzle, steps); }
std::string packPlan(const Puzzle& puzzle, std::span<const Step> steps) { return pack(puzzle, steps); }

UnpackedPlan unpackPlan(const Puzzle& puzzle, std::string_view text) {
  auto parts = split(trim(text), '.');
  if (parts.back().empty()) parts.pop_back();
  if (parts.empty()) return {.declared = 1};
  const auto declared = parseInteger(parts[0]);
  const auto width = parts.size() > 1 ? parseInteger(parts[1]) : 1;
  if (parts.size() > 3 || !declared || *declared < 0 || *declared > INT_MAX || !width || *width < 1) {
    rejectValue(setting::kPlan, text);
  }

  UnpackedPlan plan{.declared = static_cast<std::size_t>(*declared)};
  Unpacker unpacker(puzzle, parts.size() == 3 ? parts[2] : "", *width);
  while (plan.cutOff()) {
    auto step = unpacker.step();
    if (!step) break;
    plan.steps.push_back(*std::move(step));
  }
  if (!unpacker.finished()) {
    reject(trn("The setting plan is damaged: it holds more than the {count} step it declares.",
               "The setting plan is damaged: it holds more than the {count} steps it declares.", plan.declared));
  }
  return plan;
}

std::string packMarks(const std::set<Count>& marks, std::size_t steps) {
  std::string text;
  for (std::size_t before = 0; before < steps; before += kMarksInADigit) {
    unsigned digit = 0;
    for (unsigned bit = 0; bit < kMarksInADigit; ++bit) digit |= marks.contains(before + bit + 1) ? 1U << bit : 0U;
    text += kLastDigits[digit];
  }
  return text;
}

std::set<Count> unpackMarks(std::string_view text) {
  std::set<Count> marks;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const std::size_t digit = kLastDigits.find(text[index]);
    if (digit == std::string_view::npos) rejectValue(setting::kWasted, text);
    for (unsigned bit = 0; bit < kMarksInADigit; ++bit) {
      if ((digit >> bit & 1U) != 0) marks.insert(index * kMarksInADigit + bit + 1);
    }
  }
  return marks;
}

Text cutOffRemark(const Puzzle& puzzle, const UnpackedPlan& plan) {
  if (!plan.cutOff()) return {};
  if (plan.steps.empty()) return tr("The link was cut off: all of its plan is missing.");
  return tr("The link was cut off after {arrived} of its {steps}; the rest is missing.", readable(plan.steps.size()),
            counted(plan.declared, puzzle.stepNoun()));
}

}  // namespace stackyard
