#include "interface/why/why.hpp"

#include "interface/panels/panel.hpp"
#include "player/proof.hpp"

namespace stackyard {
namespace {

class WhyPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "why", .title = phrasec("tab", "Why?"), .group = TabGroup::solution, .order = 40, .reveals = true};
  }

  void describe(const Context& context, Blocks& blocks) override {
    proof_ = proofOnTimeline(context.player);
    if (proof_) return describeProof(context, *proof_, blocks);
    grounds_.describe(context, blocks);
  }

 private:
  std::optional<hanoi::TowerProof> proof_;
  Grounds grounds_;
};

}  // namespace

std::unique_ptr<Panel> makeWhyPanel() { return std::make_unique<WhyPanel>(); }

}  // namespace stackyard
