#include "formats/json.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/notation.hpp"
#include "formats/decode.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kDeepest = 64;
constexpr std::size_t kMostMembers = 1'000;
constexpr std::size_t kMostNames = 1'000'000;

/// Counts the lines that the parser has read, which it doesn't tell its listener.
struct LineCountingIterator {
  // NOLINTBEGIN(readability-identifier-naming): the standard names them.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  reference operator*() const { return *at; }
  LineCountingIterator& operator++() {
    if (*at++ == '\n') ++*line;
    return *this;
  }
  bool operator==(const LineCountingIterator&) const = default;

  std::string_view::const_iterator at;
  int* line;
};

/// Takes the file event by event, since a tree of a million steps would fill the memory.
class FileListener final : public nlohmann::json_sax<Json> {
 public:
  JsonFile read(std::string_view text) {
    Json::sax_parse(LineCountingIterator{text.begin(), &line_}, LineCountingIterator{text.end(), &line_}, this,
                    Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return std::move(file_);
  }

  bool null() override {
    afterNull_ = path_.ends_with('[') && findSetting(member_) != nullptr;
    return true;
  }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(concat(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(concat(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return scalar(text.ends_with(".0") ? text.substr(0, text.size() - 2) : text);
  }
  bool string(string_t& value) override { return scalar(value); }
  bool binary(binary_t& /*value*/) override { return true; }

  bool key(string_t& name) override {
    (path_ == "{" ? member_ : field_) = lowercase(trim(name));
    if (path_ == "{" && ++members_ > kMostMembers) reject("The JSON has more than the limit of 1,000 members.");
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    enter('{');
    if (inMove()) {
      move_ = {.line = line_, .joined = std::exchange(stepBegun_, true)};
    } else if (path_ != "{" && inSteps()) {
      file_.steps.reset();
    }
    return true;
  }

  bool end_object() override {
    if (inMove()) file_.steps->moves.push_back(move_);
    path_.pop_back();
    return true;
  }

  bool start_array(std::size_t /*size*/) override {
    enter('[');
    stepBegun_ = false;
    if (path_ == "{[") {
      list_.clear();
      lists_.clear();
      if (member_ == "steps") file_.steps.emplace();
    } else if (path_ == "{[[" && member_ != "steps") {
      countListed();
      lists_.emplace_back();
    }
    return true;
  }

  bool end_array() override {
    afterNull_ = false;
    if (path_ == "{[" && member_ != "steps") {
      file_.members.set(member_, lists_.empty() ? join(list_, member_ == "zones" ? "/" : ",") : writeStacks(lists_));
    }
    path_.pop_back();
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token, const Json::exception& /*error*/) override {
    reject("The JSON is malformed on line {line}, at {text}.", line_, inQuotes(repaired(token)));
  }

 private:
  [[nodiscard]] bool inSteps() const { return member_ == "steps" && file_.steps; }
  [[nodiscard]] bool inMove() const { return inSteps() && path_ == "{[[{"; }

  void enter(char bracket) {
    path_ += bracket;
    if (path_ == "[") reject("A JSON puzzle file is an object of settings, such as {\"start\": \"3,2,1//\"}.");
    if (path_.size() > kDeepest) reject("The JSON is nested deeper than the limit of 64 levels.");
  }

  void countListed() {
    // Nulls may pad a list at its end, but anywhere else one would shift what follows.
    if (afterNull_) reject("On line {line}, {member} lists a null before other values.", line_, inQuotes(member_));
    if (++listed_ > kMostNames) reject("The JSON lists more than the limit of 1,000,000 names.");
  }

  bool scalar(const std::string& value) {
    if (path_ == "{") {
      file_.members.set(member_, value);
    } else if (inMove()) {
      setField(value);
    } else if (member_ == "steps") {
      file_.steps.reset();
    } else if (path_ == "{[" || path_ == "{[[") {
      countListed();
      (path_ == "{[" ? list_ : lists_.back().names).push_back(value);
      if (path_ == "{[" && value == "*" && member_ != "zones") lists_.push_back({.wildcard = true});
    }
    return true;
  }

  void setField(const std::string& value) {
    const auto number = [&] {
      const auto count = Count::parse(value);
      if (!count)
        reject("On line {line}, {field} must be a number from 0 on, not {given}.", line_, field_, inQuotes(value));
      return count->toInt();
    };
    if (field_ == "from") move_.move.from = number();
    if (field_ == "to") move_.move.to = number();
    if (field_ == "load") move_.move.load = number();
    if (field_ == "item") move_.name = file_.steps->names.intern(value);
  }

  JsonFile file_;
  int line_ = 1;
  /// The brackets that are open.
  std::string path_;
  std::string member_;
  std::string field_;
  std::size_t members_ = 0;
  std::size_t listed_ = 0;
  std::vector<std::string> list_;
  std::vector<NamedStack> lists_;
  ListedMove move_;
  bool stepBegun_ = false;
  bool afterNull_ = false;
};

}  // namespace

std::string quotedJson(std::string_view text) {
  const auto plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  if (std::ranges::all_of(text, plain)) return concat("\"", text, "\"");
  const auto dump = [text](bool ascii) { return Json(text).dump(-1, ' ', ascii, Json::error_handler_t::replace); };
  // Reading a file drops invisible characters and evens out blanks, so text that has any is written in escapes.
  const std::string legible = dump(false);
  return decodeText(legible, {}) == legible ? legible : dump(true);
}

JsonObject& JsonObject::addCount(std::string_view name, const std::optional<Count>& count) {
  return count ? add(name, count->toString()) : addJson(name, "null");
}

JsonObject& JsonObject::addJson(std::string_view name, std::string_view json) {
  members_.set(name, json);
  return *this;
}

std::string JsonObject::members() const {
  std::string text;
  for (const auto& [name, json] : members_) text += concat(text.empty() ? "" : ",", quotedJson(name), ":", json);
  return text;
}

JsonFile readJson(std::string_view text) { return FileListener().read(text); }

}  // namespace stackyard
