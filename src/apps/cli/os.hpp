#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// What the command line needs from around it. desktop/ has this from POSIX, and web/ from a host in JavaScript.
namespace stackyard::cli::os {

/// Thrown once nobody reads the output any more.
struct ClosedPipe {};

/// Thrown where a file can't be read or the output can't be written.
struct Failure {
  std::string cause;
  /// Such as "ENOENT"; it may be empty.
  std::string code;
};

/// To standard output, through a buffer.
void write(std::string_view text);
void flush();
void writeError(std::string_view text);
bool errorIsTerminal();

bool exists(const std::string& path);
/// The file's bytes, or standard input's for "-". It stops soon after `enough` of them.
std::string read(const std::string& path, std::size_t enough);

/// While this is on, Ctrl-C sets `interrupted` instead of ending the program.
void catchInterrupt(bool on);
bool interrupted();

/// For a program that runs the command line as a library. `json` is an object.
void reportProgress(std::string_view json);

/// Keeps freed memory for the next use, where a program works through one large list after another.
void recycleMemory();

}  // namespace stackyard::cli::os
