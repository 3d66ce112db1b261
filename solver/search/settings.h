// What can be chosen about a search, and the names for those choices on the command line and in files.
#pragma once

#include "maze/cell.h"
#include "search/rules/rule.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tempter {

// The order in which a cell's neighbours are tried.
using Order = std::array<Move, 4>;

enum class Preset : std::uint8_t { None, Classic, Stepwise, All };
inline constexpr std::array allPresets{Preset::None, Preset::Classic, Preset::Stepwise, Preset::All};

constexpr RuleSet rulesOf(Preset preset) {
    constexpr RuleSet classic{Rule::Parity, Rule::Distance, Rule::Cells};
    constexpr std::array sets{RuleSet{}, classic, classic.with(Rule::StepDistance), RuleSet::all()};
    return sets[static_cast<int>(preset)];
}

struct SearchSettings {
    RuleSet rules = rulesOf(Preset::Stepwise);
    Order order = allMoves;

    bool operator==(const SearchSettings&) const = default;
};

std::string_view nameOf(Rule rule);
std::string_view nameOf(Preset preset);
std::string lettersOf(std::span<const Move> moves);

std::optional<Rule> ruleNamed(std::string_view name);
std::optional<Preset> presetNamed(std::string_view name);
// The letters D, U, R and L, once each.
std::optional<Order> orderNamed(std::string_view letters);

} // namespace tempter
