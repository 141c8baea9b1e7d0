#pragma once

#include <string>
#include <string_view>

#include "jobs/message.hpp"

/// A message as bytes, for another instance of the same module. Its texts may be a file's bytes, which JavaScript's
/// strings wouldn't carry.
namespace stackyard::cli {

std::string pack(const Message& message);
Message unpack(std::string_view bytes);

}  // namespace stackyard::cli
