#include "search/settings.h"

namespace tempter {

std::string_view nameOf(Rule rule) {
    return entryOf(rule).name;
}

std::string_view nameOf(Preset preset) {
    constexpr std::array names{"none", "classic", "stepwise", "all"};
    return names[static_cast<int>(preset)];
}

std::string lettersOf(std::span<const Move> moves) {
    std::string letters;
    for (const Move move : moves)
        letters += letterOf(move);
    return letters;
}

std::optional<Rule> ruleNamed(std::string_view name) {
    for (const RuleEntry& entry : ruleTable)
        if (entry.name == name)
            return entry.rule;
    return std::nullopt;
}

std::optional<Preset> presetNamed(std::string_view name) {
    for (const Preset preset : allPresets)
        if (nameOf(preset) == name)
            return preset;
    return std::nullopt;
}

std::optional<Order> orderNamed(std::string_view letters) {
    Order order = allMoves;
    do {
        if (lettersOf(order) == letters)
            return order;
    } while (std::ranges::next_permutation(order).found);
    return std::nullopt;
}

} // namespace tempter
