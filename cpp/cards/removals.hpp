#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace brink::cards {

/// Numbers the sets of cards that can have left a real deck, so that a hand can name its set with
/// one int. The order of the cards does not matter: 2 then 5, and 5 then 2, get the same number. 0
/// is the empty set.
///
/// A set is stored as a smaller set, plus some copies of a higher kind of card: {2, 5, 5} is {2}
/// plus two 5s.
class Removals {
 public:
  /// The number of `set` with one more card of `kind`.
  int with(int set, int kind);

  /// Calls `visit(kind, copies)` for each kind of card in `set`, from the highest down.
  template <class Visit>
  void for_each(int set, Visit visit) const {
    for (; set != 0; set = sets_[set].rest) visit(sets_[set].kind, sets_[set].copies);
  }

 private:
  struct Set {
    int rest = 0;
    int kind = -1;
    int copies = 0;
  };

  int number_of(Set set);

  std::vector<Set> sets_{Set{}};
  std::map<std::uint64_t, int> numbers_;
};

}  // namespace brink::cards
