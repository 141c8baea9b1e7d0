#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "jobs/engine.hpp"

namespace stackyard {

class Player;

/// Reads and writes the player's files. That is a job, so a large file never stalls the picture.
class Files {
 public:
  using Saver = std::function<void(std::string_view fileName, std::string_view content)>;

  explicit Files(Player& player) : player_(player) {}

  /// Loads the puzzle in a file or pasted text. A fault becomes the player's notice.
  /// `reading` may have a spreadsheet's `layout`, and ask for a `preview` in place of the puzzle.
  void open(std::string bytes, const Message& reading = Message());
  /// Adds the experiment's files, each a `name` and `bytes`, to its results. A bad one stops no other.
  void addResults(const Message& files);
  /// The job that writes the shown plan, or another of the puzzle's exports.
  /// Where help isn't allowed, the file holds the puzzle alone. With `ownMoves`, it holds the attempt instead.
  [[nodiscard]] Message exportRequest(std::string_view format, bool ownMoves = false) const;
  /// The job that draws this moment, but for its format and options.
  [[nodiscard]] Message figureRequest() const;
  /// Runs the `exportRequest`, and hands the file to `save`.
  void exportAs(std::string_view format, Saver save);

  [[nodiscard]] bool busy() const { return ticket_ != nullptr; }
  /// Why the last file wasn't opened or written, if it wasn't.
  [[nodiscard]] const Text& failure() const { return failure_; }
  /// The preview that the last `open` gave, or an empty record.
  [[nodiscard]] const Message& sheet() const { return sheet_; }
  void cancel() { ticket_.reset(); }

 private:
  void run(const Message& request, std::function<void(const Message& reply)> onSuccess);

  Player& player_;
  Engine::Ticket ticket_;
  Text failure_;
  Message sheet_;
};

}  // namespace stackyard
