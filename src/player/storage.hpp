#pragma once

#include <string_view>

#include "jobs/message.hpp"

namespace stackyard {

/// Where work is kept that no link holds.
class Storage {
 public:
  virtual ~Storage() = default;

  /// Empty text if nothing is kept under the key.
  [[nodiscard]] virtual Message recall(std::string_view key) const = 0;
  /// Empty text removes the key. False if the value will be gone once the player has closed.
  virtual bool keep(std::string_view key, const Message& value) = 0;
};

}  // namespace stackyard
