#pragma once

#include <optional>
#include <span>

#include "command.hpp"

namespace stackyard::cli {

struct Invocation {
  const Command* command = nullptr;
  Request request;
};

/// The value of `--lang`, or nothing. It is needed before the rest can be parsed, to say what is wrong with that.
std::string languageIn(std::span<const std::string> words);

/// `words` follow the program's name. Gives nothing after printing help or the version. Throws an InputError.
std::optional<Invocation> parseArguments(std::span<const Command* const> commands, std::vector<std::string> words);

}  // namespace stackyard::cli
