// Whether a maze has a walk of T steps, and the clock by which looking for one runs out of time.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string_view>

namespace tempter {

enum class Verdict : std::uint8_t { Yes, No, Unknown };

// YES, NO or UNKNOWN, in every language.
constexpr std::string_view nameOf(Verdict verdict) {
    constexpr std::array names{"YES", "NO", "UNKNOWN"};
    return names[static_cast<int>(verdict)];
}

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

} // namespace tempter
