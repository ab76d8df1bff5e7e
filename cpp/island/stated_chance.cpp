#include "island/stated_chance.hpp"

namespace brink::island {

StatedChance exact_chance(const BigInt& part, const BigInt& total) {
  const Fraction exact = lowest_terms(part, total);
  return {ratio_of(part, total), ratio_of(total - part, total), part == 0 || part == total, exact,
          complement(exact)};
}

StatedChance chance_from(const BigInt& part, const BigInt& rest) {
  return exact_chance(part, part + rest);
}

StatedChance chance_from(double part, double rest) {
  return {part / (part + rest), rest / (part + rest), part == 0 || rest == 0, {}, {}};
}

StatedChance asked_from(Ask ask, const BigInt& yes, const BigInt& no) {
  if (ask != Ask::mean) return chance_from(yes, no);
  return {ratio_of(yes, no), 0, false, lowest_terms(yes, no), {}};
}

StatedChance asked_from(Ask ask, double yes, double no) {
  return ask == Ask::mean ? StatedChance{yes / no, 0, false, {}, {}} : chance_from(yes, no);
}

}  // namespace brink::island
