#pragma once

#include <map>
#include <string>

#include "player/storage.hpp"

namespace stackyard {

/// Lasts as long as the program.
class MemoryStorage final : public Storage {
 public:
  [[nodiscard]] Message recall(std::string_view key) const override {
    const auto found = values_.find(key);
    return found == values_.end() ? Message(Message::Kind::text) : found->second;
  }

  bool keep(std::string_view key, const Message& value) override {
    values_.insert_or_assign(std::string(key), value);
    return false;
  }

 private:
  std::map<std::string, Message, std::less<>> values_;
};

}  // namespace stackyard
