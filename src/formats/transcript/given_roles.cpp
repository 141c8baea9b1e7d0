#include "formats/transcript/given_roles.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace stackyard::transcript {
namespace {

/// The user may leave out what doesn't matter, or know of fields that weren't noticed.
void matchFieldCount(const std::vector<Role>& roles, std::vector<Field>& fields) {
  for (const Role spare : {Role::other, Role::step, Role::item}) {
    if (fields.size() > roles.size() && !std::ranges::contains(roles, spare)) {
      std::erase_if(fields, [spare](const Field& field) { return field.role == spare; });
    }
  }
  const auto isPeg = [](Role role) { return role == Role::from || role == Role::to; };
  const auto after = std::ranges::find_if(roles.rbegin(), roles.rend(), isPeg) - roles.rbegin();
  while (fields.size() < roles.size()) {
    if (after > std::ranges::find_if(fields.rbegin(), fields.rend(), isPeg, &Field::role) - fields.rbegin()) {
      fields.push_back({fields.back().offset + 1});
    } else {
      fields.insert(fields.begin(), {fields.front().offset - 1});
    }
  }
}

}  // namespace

Form assignRoles(const Scan& scan, const std::vector<Role>& roles, std::vector<Field>& fields, std::vector<Row>& rows) {
  matchFieldCount(roles, fields);
  if (fields.size() > roles.size() || rows.front().first() + fields.front().offset < 0 ||
      rows.back().first() + fields.back().offset >= scan.size()) {
    reject("The setting reading lists ", counted(roles.size(), "field"), ", which the text's moves don't have.");
  }

  for (std::size_t i = 0; i < fields.size(); ++i) fields[i].role = roles[i];
  for (Row& row : rows) {
    const Row found = std::exchange(row, {});
    for (const auto& [offset, role] : fields) {
      const int slot = found.first() + offset;
      if (role == Role::from) row.from = slot;
      if (role == Role::to || role == Role::direction) row.to = slot;
      if (role == Role::step) row.step = slot;
      if (role == Role::item) row.item = slot;
    }
    // A second template may name no disc.
    const bool strayItem = row.from != kUnstated && row.item != kUnstated && found.item == kUnstated &&
                           scan.onOneLine(row.first(), row.last()) &&
                           !scan.onOneLine(std::min(row.item, row.first()), std::max(row.item, row.last()));
    if (strayItem) row.item = kUnstated;
  }
  if (std::ranges::contains(roles, Role::direction)) return Form::direction;
  return std::ranges::contains(roles, Role::from) ? Form::pegs : Form::destination;
}

}  // namespace stackyard::transcript
