#include "formats/transcript/given_roles.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/ranges.hpp"

namespace stackyard::transcript {
namespace {

/// The user may leave out what doesn't matter, or know of fields that weren't noticed.
void matchFieldCount(const std::vector<Role>& roles, std::vector<Field>& fields) {
  for (const Role spare : {Role::other, Role::step, Role::item}) {
    if (fields.size() > roles.size() && !contains(roles, spare)) {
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

[[noreturn]] void rejectFields(std::size_t count) {
  reject(trn("The setting reading lists {count} field, which the text's moves don't have.",
             "The setting reading lists {count} fields, which the text's moves don't have.", count));
}

/// Offsets vary between a text's templates, so a field that was recognised is where each row was found to have it.
int tokenOf(const Field& found, const Row& row) {
  switch (found.role) {
    case Role::from:
      return row.from;
    case Role::to:
    case Role::direction:
      return row.to;
    case Role::item:
      return row.item;
    case Role::step:
      return row.step;
    case Role::other:
      break;
  }
  return kUnstated;
}

Row recast(const Scan& scan, const Row& found, const std::vector<Field>& fields, const std::vector<Role>& roles) {
  Row row;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Role role = roles[i];
    int token = tokenOf(fields[i], found);
    const bool mayBeMissing = role == fields[i].role && (role != Role::item || contains(roles, Role::from));
    if (token == kUnstated && !mayBeMissing) {
      token = found.first() + fields[i].offset;
      if (token < 0 || token >= scan.size()) rejectFields(roles.size());
    }
    if (role == Role::from) row.from = token;
    if (role == Role::to || role == Role::direction) row.to = token;
    if (role == Role::step) row.step = token;
    if (role == Role::item) row.item = token;
  }
  return row;
}

}  // namespace

Form assignRoles(const Scan& scan, const std::vector<Role>& roles, std::vector<Field>& fields, std::vector<Row>& rows) {
  const bool addsFields = roles.size() > fields.size();
  matchFieldCount(roles, fields);
  const bool leavesText =
      rows.front().first() + fields.front().offset < 0 || rows.back().first() + fields.back().offset >= scan.size();
  if (fields.size() > roles.size() || (addsFields && leavesText)) rejectFields(roles.size());

  for (Row& row : rows) {
    const Row found = std::exchange(row, recast(scan, row, fields, roles));
    // A second template may name no disc.
    const bool strayItem = row.from != kUnstated && row.item != kUnstated && found.item == kUnstated &&
                           scan.onOneLine(row.first(), row.last()) &&
                           !scan.onOneLine(std::min(row.item, row.first()), std::max(row.item, row.last()));
    if (strayItem) row.item = kUnstated;
  }
  for (std::size_t i = 0; i < fields.size(); ++i) fields[i].role = roles[i];
  if (contains(roles, Role::direction)) return Form::direction;
  return contains(roles, Role::from) ? Form::pegs : Form::destination;
}

}  // namespace stackyard::transcript
