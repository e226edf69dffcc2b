#pragma once

#include <cstdint>

#include "base/layers.hpp"

namespace mazebook::spec {

constexpr int kMostMazesInBook = 10'000;
constexpr std::int64_t kMostCellsInBook = 50'000'000;
constexpr int kHighestFirstNumber = 1'000'000;
constexpr int kHighestMazeNumber = kHighestFirstNumber + kMostMazesInBook;
constexpr int kMostVolumes = 500;

}  // namespace mazebook::spec
