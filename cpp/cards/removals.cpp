#include "cards/removals.hpp"

#include "common/limits.hpp"

namespace brink::cards {

int Removals::with(int set, int kind) {
  const Set last = sets_[set];
  if (kind > last.kind) return number_of({set, kind, 1});
  if (kind == last.kind) return number_of({last.rest, kind, last.copies + 1});
  return number_of({with(last.rest, kind), last.kind, last.copies});
}

int Removals::number_of(Set set) {
  static_assert(limits::deck_value < (1 << 10) && limits::real_deck_cards < (1 << 20));
  const auto field = [](int number, int shift) {
    return static_cast<std::uint64_t>(number) << shift;
  };
  const auto [entry, is_new] =
      numbers_.try_emplace(field(set.rest, 30) | field(set.kind, 20) | field(set.copies, 0),
                           static_cast<int>(sets_.size()));
  if (is_new) sets_.push_back(set);
  return entry->second;
}

}  // namespace brink::cards
