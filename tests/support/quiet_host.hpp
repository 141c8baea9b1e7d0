#pragma once

#include <string>

#include "interface/host.hpp"

namespace stackyard::testing {

/// Opens no dialog, and keeps the last file that it was given.
class QuietHost final : public Host {
 public:
  [[nodiscard]] bool prefersDark() const override { return false; }
  void askFor(Reading /*reading*/) override {}
  void share() override {}
  void save(std::string_view /*fileName*/, std::string_view content) override { saved_ = content; }

  [[nodiscard]] const std::string& saved() const { return saved_; }

 private:
  std::string saved_;
};

}  // namespace stackyard::testing
