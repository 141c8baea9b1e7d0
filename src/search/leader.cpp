#include "search/leader.hpp"

#include <algorithm>
#include <utility>

namespace stackyard {
namespace {

/// Not every host can tell that a worker has died. These are far beyond what a live one needs.
constexpr double kSecondsOfPatience = 5;
constexpr double kPatiencePerNode = 5e-6;
/// Followers watch the clock too, so their last results come soon after the time is up.
constexpr double kPatienceAtTheEnd = 0.2;
/// A longer gap between two looks at the clock may be a computer's sleep.
constexpr double kLongestGap = 0.25;

}  // namespace

Leader::State Leader::advance(double seconds) {
  if (!round_) {
    if (driver_ == nullptr || !driver_->next(round_.emplace(job_))) return State::done;
    if (round_->size() == 0) {
      round_.reset();
      return State::busy;
    }
    if (crew_ != nullptr && members_.empty()) startCrew();
    listen(0);
    deal();
  }
  for (const int piece : std::exchange(ownPieces_, {})) {
    results_[piece] = round_->perform(piece, roundEnds_);
    ownPiecesEnded_ = job_.progress().seconds;
  }
  if (isOwedResults()) {
    listen(seconds);
    job_.poll();
  }
  if (!ownPieces_.empty()) return State::busy;
  if (isOwedResults()) return State::waiting;
  finishRound();
  return State::busy;
}

void Leader::startCrew() {
  members_.resize(std::min({job_.budget().threads, job_.lanes(), driver_->mostWorkers()}) - 1,
                  {.patience = 4 * kSecondsOfPatience});
  if (members_.empty()) return;
  listened_ = Clock::now();
  crew_->start(static_cast<int>(members_.size()));
  // The answer to an order for no pieces says that a follower is past the opening.
  for (int follower = 0; follower < std::ssize(members_); ++follower) tell(follower, {.stamp = stampOf(job_)});
}

void Leader::deal() {
  using enum Dealer::Presence;
  std::vector workers{ready};
  for (const Member& member : members_) workers.push_back(member.lost ? lost : (member.ready ? ready : starting));
  Dealer::Deal deal = dealer_.deal(*round_, workers);
  results_.assign(round_->size(), {});
  ownPieces_ = std::move(deal.pieces[0]);
  for (int follower = 0; follower < std::ssize(members_); ++follower) {
    Member& member = members_[follower];
    member.pieces = std::move(deal.pieces[1 + follower]);
    if (member.pieces.empty()) continue;
    member.patience = kSecondsOfPatience + deal.seconds;
    for (const int piece : member.pieces) {
      member.patience += kPatiencePerNode * static_cast<double>(round_->load(piece).nodes);
    }
    tell(follower, {.stamp = stampOf(job_), .pieces = member.pieces, .seconds = deal.seconds});
  }
  roundBegan_ = job_.progress().seconds;
  roundEnds_ = roundBegan_ + deal.seconds;
}

void Leader::listen(double seconds) {
  if (members_.empty()) return;
  for (auto reply = crew_->receive(seconds); reply; reply = crew_->receive(0)) {
    Member& member = members_[reply->follower];
    if (reply->bytes.empty() || member.lost) {
      lose(member);
    } else if (std::exchange(member.ready, true)) {
      auto results = bytes::to<std::vector<WorkRound::Result>>(reply->bytes);
      double busy = 0;
      for (std::size_t i = 0; i < results.size(); ++i) {
        busy += results[i].seconds;
        results_[member.pieces[i]] = std::move(results[i]);
      }
      dealer_.learnDelay(job_.progress().seconds - std::max(roundBegan_ + busy, ownPiecesEnded_));
      member.pieces.clear();
    }
  }
  const Clock::time_point before = std::exchange(listened_, Clock::now());
  const double gap = std::min(std::chrono::duration<double>(listened_ - before).count(), kLongestGap);
  for (Member& member : members_) {
    if (member.ready && member.pieces.empty()) continue;
    member.patience -= gap;
    if (member.patience < 0) lose(member);
    if (job_.stopped()) member.patience = std::min(member.patience, kPatienceAtTheEnd);
  }
}

void Leader::lose(Member& member) {
  member.lost = true;
  for (const int piece : std::exchange(member.pieces, {})) ownPieces_.push_back(piece);
}

bool Leader::isOwedResults() const {
  return std::ranges::any_of(members_, [](const Member& member) { return !member.pieces.empty(); });
}

void Leader::tell(int follower, const Order& order) {
  std::string message = bytes::of(job_.budget().seconds - job_.progress().seconds);
  bytes::write(message, order);
  crew_->send(follower, message);
}

void Leader::finishRound() {
  dealer_.learn(*round_, results_);
  // Followers merge while the leader does.
  Order order{.stamp = stampOf(job_), .results = std::move(results_)};
  for (int follower = 0; follower < std::ssize(members_); ++follower) {
    if (!members_[follower].lost && !job_.stopped()) tell(follower, order);
  }
  round_->merge(order.results);
  round_.reset();
}

}  // namespace stackyard
