#include "puzzles/pile/search/tradeoff.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace stackyard::pile {
namespace {

Text range(int least, int most) {
  return least == most ? readable(least) : trc("range", "{least} to {most}", readable(least), readable(most));
}

}  // namespace

void Tradeoff::add(Schedule schedule) {
  const Schedule* rival = bestWithin(schedule.places);
  if (rival != nullptr && rival->parkings <= schedule.parkings) return;
  std::erase_if(plans_, [&schedule](const Schedule& plan) {
    return plan.places >= schedule.places && plan.parkings >= schedule.parkings;
  });
  const auto place = std::ranges::upper_bound(plans_, schedule.places, {}, &Schedule::places);
  plans_.insert(place, std::move(schedule));
}

const Schedule* Tradeoff::bestWithin(int places) const {
  const auto tooRoomy = std::ranges::upper_bound(plans_, places, {}, &Schedule::places);
  return tooRoomy == plans_.begin() ? nullptr : &*(tooRoomy - 1);
}

int Tradeoff::leastPlaces() const {
  int least = 0;
  for (const Limits& limits : excluded_) {
    if (limits.parkings >= elements_) least = std::max(least, limits.places + 1);
  }
  return least;
}

int Tradeoff::leastParkings(int places) const {
  int least = 0;
  for (const Limits& limits : excluded_) {
    if (limits.places >= places && limits.parkings < elements_) least = std::max(least, limits.parkings + 1);
  }
  return least;
}

bool Tradeoff::stepsProven(int places) const {
  const Schedule* best = bestWithin(places);
  return best == nullptr ? places < leastPlaces() : best->parkings == leastParkings(places);
}

Note Tradeoff::table() const {
  constexpr std::size_t kMostPlans = 8;
  Note note{.title = tr("Places against steps"), .table = {{tr("Places"), tr("Fewest steps")}}};
  const int least = leastPlaces();
  if (least > 0) note.table.push_back({range(0, least - 1), tr("no plan")});
  if (plans_.empty()) return note;
  if (!placesProven()) note.table.push_back({range(least, plans_.front().places - 1), tr("not known")});

  const std::size_t rows = std::min(plans_.size(), kMostPlans);
  const auto shown = [&](std::size_t row) -> const Schedule& {
    return plans_[row * (plans_.size() - 1) / std::max<std::size_t>(rows - 1, 1)];
  };
  bool exact = placesProven();
  for (std::size_t row = 0; row < rows; ++row) {
    const Schedule& plan = shown(row);
    const bool last = row + 1 == rows;
    const int most = last ? elements_ : shown(row + 1).places - 1;
    note.table.push_back({last ? tr("{least} or more", readable(plan.places)) : range(plan.places, most),
                          range(leastSteps(most), unbuilt_ + plan.parkings)});
    exact = exact && leastParkings(most) == plan.parkings;
  }
  note.text = !exact      ? tr("A range of steps runs from the proven bound to the best plan found.")
              : rows == 1 ? tr("More places would save no steps.")
                          : tr("More places save steps.");
  return note;
}

}  // namespace stackyard::pile
