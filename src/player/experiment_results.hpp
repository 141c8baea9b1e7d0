#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "jobs/engine.hpp"
#include "player/storage.hpp"

namespace stackyard {

/// The rows of everyone who has done one experiment here or whose file was added, and what a job makes of them.
class ExperimentResults {
 public:
  ExperimentResults(Engine& engine, Storage& storage, std::string key)
      : engine_(engine), storage_(storage), key_(std::move(key)) {}
  ExperimentResults(const ExperimentResults&) = delete;
  ExperimentResults& operator=(const ExperimentResults&) = delete;

  /// Merges a run's finished rounds into the rows. `run` is as `performResults` takes it.
  void update(Message run);
  /// Merges rows that `performReadResults` gave.
  void add(std::string_view rows);
  /// Runs `action` as soon as the `report` is current. After a failure, it tries the job again.
  void whenReady(std::function<void()> action);
  void erase();

  /// The last reply of `performResults`.
  [[nodiscard]] const Message& report() const { return report_; }
  [[nodiscard]] bool busy() const { return ticket_ != nullptr; }
  [[nodiscard]] const Text& failure() const { return failure_; }
  /// False if the rows won't outlast the player.
  [[nodiscard]] bool isKept() const { return kept_; }

 private:
  void start();
  void receive(const Message& reply);

  Engine& engine_;
  Storage& storage_;
  std::string key_;
  Message run_;
  Message report_;
  Text failure_;
  bool kept_ = true;
  std::function<void()> waiting_;
  Engine::Ticket ticket_;
};

}  // namespace stackyard
