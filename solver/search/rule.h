// The pruning rules by name, what checking one finds, and sets of them. The checks themselves are in rules/.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

namespace tempter {

// In the order in which the search runs them.
enum class Rule : std::uint8_t { Parity, Distance, Cells, StepDistance, Reach, Room, Colours, Pockets };
inline constexpr int ruleCount = 8;

// Which cells a rule counted, by their colour on the chessboard.
enum class Counted : std::uint8_t { All, Plain, Shaded };

// What a rule found at one cell, with the two numbers that it compared.
struct Finding {
    bool holds = true; // false: no walk goes on from here
    int needed = 0;
    int available = 0;
    Counted counted = Counted::All;

    bool operator==(const Finding&) const = default;
};

// A rule, and what it found.
struct Check {
    Rule rule = Rule::Parity;
    Finding finding;

    bool operator==(const Check&) const = default;
};

template <typename Value>
struct PerRule {
    std::array<Value, ruleCount> values{};

    bool operator==(const PerRule&) const = default;
    Value& operator[](Rule rule) { return values[static_cast<int>(rule)]; }
    const Value& operator[](Rule rule) const { return values[static_cast<int>(rule)]; }
};

class RuleSet {
public:
    constexpr RuleSet() = default;
    constexpr RuleSet(std::initializer_list<Rule> rules) {
        for (const Rule rule : rules)
            bits_ |= bitOf(rule);
    }
    static constexpr RuleSet all() { return RuleSet((1U << ruleCount) - 1); }

    bool operator==(const RuleSet&) const = default;
    constexpr bool contains(Rule rule) const { return (bits_ & bitOf(rule)) != 0; }
    constexpr RuleSet with(Rule rule, bool on = true) const {
        return RuleSet(on ? bits_ | bitOf(rule) : bits_ & ~bitOf(rule));
    }

private:
    constexpr explicit RuleSet(unsigned bits) : bits_(bits) {}
    static constexpr unsigned bitOf(Rule rule) { return 1U << static_cast<int>(rule); }

    unsigned bits_ = 0;
};

} // namespace tempter
