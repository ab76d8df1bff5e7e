#include "cards/rule.hpp"

#include "common/arithmetic.hpp"

namespace brink::cards {

void Transitions::list_cards() {
  const Game& game = *game_;
  // Once more cards are drawn than the question asks about, their number no longer matters.
  const bool counts_zeros = game.deck.zero_weight() > 0 && from_.drawn <= game.target;
  if (!game.is_real_deck() && !counts_zeros) return;
  listed_.reserve(game.listed.size());
  for (int kind = 0; kind < std::ssize(game.listed); ++kind) {
    listed_.push_back({game.listed[kind], kind});
  }
  total_ = game.listed_total;
  if (game.is_real_deck()) {
    total_ -= from_.drawn;
    game.removals->for_each(from_.taken,
                            [&](int kind, int copies) { listed_[kind].card.weight -= copies; });
    std::erase_if(listed_, [](const Listed& entry) { return entry.card.weight == 0; });
  }
  for (Listed& entry : listed_) entry.card.chance = divide(entry.card.weight, total_);
}

void Transitions::add_history(Hand& to, int index) const {
  const Game& game = *game_;
  to.drawn = game.is_real_deck() || from_.drawn <= game.target ? from_.drawn + 1 : from_.drawn;
  if (game.is_real_deck() && game.draws(to)) {
    to.taken = game.removals->with(from_.taken, listed_[index].kind);
  }
}

}  // namespace brink::cards
