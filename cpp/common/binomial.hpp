#pragma once

namespace brink {

/// The logarithm of the chance of exactly `successes` in `tries`, accurate up to 10^15 tries.
/// This is Loader's saddle-point form: no large logarithms are subtracted from one another.
double log_binomial_mass(double successes, double tries, double chance);

/// The chance of at least `heads` in `tosses` of a fair coin, accurate relative to itself.
/// `heads` must be over half of `tosses`. It is quickest far from the mean: at 2.5 standard
/// deviations its continued fraction needs about 60 terms.
double fair_coin_tail(double heads, double tosses);

}  // namespace brink
