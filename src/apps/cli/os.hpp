#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jobs/message.hpp"
#include "search/crew.hpp"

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
bool outputIsTerminal();
bool errorIsTerminal();

/// A stream is whatever may keep its reader waiting, such as a pipe or a terminal. So is "-", for standard input.
enum class FileKind : std::uint8_t { missing, file, folder, stream };

struct FileStatus {
  FileKind kind = FileKind::missing;
  std::uint64_t size = 0;
};

FileStatus statusOf(const std::string& path);
inline bool exists(const std::string& path) { return statusOf(path).kind != FileKind::missing; }
/// The names in a folder, in any order. Those of folders end in a slash, but not those of links to them.
std::vector<std::string> list(const std::string& folder);

/// A file that is open for reading, or standard input for "-".
class File {
 public:
  explicit File(const std::string& path);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  /// Waits for some more bytes. Returns false at the end.
  bool appendTo(std::string& bytes) const;

 private:
  int descriptor_;
};

int cores();

/// Workers that `follow` a request to `solve`, which also has their number of `cores`. Null natively, where a search
/// has threads of its own, and where the host has none.
std::unique_ptr<Crew> crewFor(const Message& request);

/// Runs jobs through `performJob` on up to `count` other threads, beginning them in the order given.
class Workers {
 public:
  explicit Workers(int count);
  /// Stops the jobs under way.
  ~Workers();

  void give(Message job);
  /// Any job's result, if one comes within the time.
  std::optional<Message> take(double seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// While this is on, Ctrl-C sets `interrupted`, which any thread may ask, instead of ending the program.
void catchInterrupt(bool on);
bool interrupted();

/// For a program that runs the command line as a library. `json` is an object.
void reportProgress(std::string_view json);

/// Keeps freed memory for the next use, where a program works through one large list after another.
void recycleMemory();

}  // namespace stackyard::cli::os
