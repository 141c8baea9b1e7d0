#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/settings.hpp"
#include "formats/assignment/submitter.hpp"

/// Reading and marking what a class hands in. Nothing that a file says about its own result is read.
namespace stackyard::assignment {

/// A file, or one link of a list.
struct Submission {
  enum class Kind : std::uint8_t { handIn, output, program, unreadable };

  /// With a colon and the line, for one of several links.
  std::string file;
  Submitter submitter;
  Kind kind = Kind::unreadable;
  /// Of a hand-in, which may also be the link or JSON file of any attempt. A program has `code` and `interpreter`.
  Settings settings;
  std::string output;
  Text error;
};

using Submissions = std::vector<Submission>;

/// At least one. A fault makes it `unreadable`.
Submissions readSubmissions(std::string_view path, std::string_view bytes);

Submission unreadable(std::string_view path, Text cause);

/// The assignment that most of the hand-ins are for, if any is for one.
std::optional<Settings> commonestAssignment(const Submissions& submissions);

}  // namespace stackyard::assignment
