#include "jobs/message.hpp"

#include <algorithm>

#include "core/position.hpp"
#include "core/ranges.hpp"

namespace stackyard {

Message::Message(const Settings& settings) : Message() {
  for (const auto& [name, value] : settings) set(name, value);
}

Message::Message(std::span<const std::string> texts) : Message(Kind::list) {
  for (const std::string& text : texts) push(Message(text));
}

Message& Message::set(std::string_view name, Message value) {
  names_.emplace_back(name);
  return push(std::move(value));
}

Message& Message::push(Message item) {
  items_.push_back(std::move(item));
  return *this;
}

bool Message::has(std::string_view name) const { return contains(names_, name); }

const Message& Message::operator[](std::string_view name) const {
  static const Message nothing(Kind::text);
  const auto found = std::ranges::find(names_, name);
  return found == names_.end() ? nothing : items_[found - names_.begin()];
}

int Message::integer() const { return Count::parse(text_).value_or(kUnstated).toInt(); }

Settings Message::settings() const {
  Settings settings;
  for (std::size_t i = 0; i < names_.size(); ++i) settings.set(names_[i], items_[i].text());
  return settings;
}

std::vector<std::string> Message::texts() const {
  std::vector<std::string> texts;
  texts.reserve(items_.size());
  for (const Message& item : items_) texts.push_back(item.text());
  return texts;
}

}  // namespace stackyard
