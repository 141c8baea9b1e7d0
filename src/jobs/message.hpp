#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/settings.hpp"
#include "core/strings.hpp"

namespace stackyard {

/// Text, a record or a list: what crosses to a worker or to JavaScript, where it is a string, an object or an array.
/// Reading what isn't there gives empty text, so a malformed message is never worse than a wrong one.
class Message {
 public:
  enum class Kind : std::uint8_t { text, record, list };

  explicit Message(Kind kind = Kind::record) : kind_(kind) {}
  explicit Message(std::string text) : kind_(Kind::text), text_(std::move(text)) {}
  explicit Message(const Settings& settings);
  explicit Message(std::span<const std::string> texts);

  Message& set(std::string_view name, Message value);
  Message& set(std::string_view name, const StringPart& value) { return set(name, Message(std::string(value.text()))); }
  /// A flag is present or absent.
  Message& flag(std::string_view name, bool raised = true) { return raised ? set(name, "true") : *this; }
  Message& push(Message item);

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] const Message& operator[](std::string_view name) const;
  /// A record's names, in the order of `items`.
  [[nodiscard]] std::span<const std::string> names() const { return names_; }
  [[nodiscard]] std::span<const Message> items() const { return items_; }

  [[nodiscard]] const std::string& text() const { return text_; }
  /// kUnstated unless the text is a count.
  [[nodiscard]] int integer() const;
  [[nodiscard]] Count count() const { return Count::parse(text_).value_or(0); }
  [[nodiscard]] double number() const { return parseDecimal(text_).value_or(0); }
  [[nodiscard]] Settings settings() const;
  [[nodiscard]] std::vector<std::string> texts() const;

 private:
  Kind kind_;
  std::string text_;
  std::vector<std::string> names_;
  std::vector<Message> items_;
};

}  // namespace stackyard
