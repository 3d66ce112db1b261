// The baseline: the usual accepted solution, as tight as a contestant writes it. It checks parity, distance and
// open cells once, and then searches by recursion. For each case it prints the verdict and the seconds.
// Its one argument, if any, is a time limit for each case.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;
struct OutOfTime {};

std::vector<char> vacant;
int width = 0;
int door = 0;
unsigned calls = 0;
Clock::time_point deadline;

bool walk(int cell, int left) {
    if (cell == door || left == 0)
        return cell == door && left == 0;
    if (++calls % 16384 == 0 && Clock::now() > deadline)
        throw OutOfTime{};
    vacant[cell] = 0;
    for (const int next : {cell + width, cell - width, cell + 1, cell - 1})
        if (vacant[next] && walk(next, left - 1))
            return true;
    vacant[cell] = 1;
    return false;
}

const char* verdictOn(int start, int steps, int open) try {
    const int away = std::abs(start / width - door / width) + std::abs(start % width - door % width);
    return (steps - away) % 2 == 0 && away <= steps && steps < open && walk(start, steps) ? "YES" : "NO";
} catch (const OutOfTime&) {
    return "UNKNOWN";
}

} // namespace

int main(int argc, char** argv) {
    const std::chrono::duration<double> limit(argc > 1 ? std::atof(argv[1]) : 1e6);
    std::ios::sync_with_stdio(false);
    for (int rows = 0, columns = 0, steps = 0; std::cin >> rows >> columns >> steps && rows > 0;) {
        width = columns + 2;
        vacant.assign(static_cast<std::size_t>(width) * (rows + 2), 0);
        int start = 0;
        int open = 0;
        for (int i = 0; i < rows * columns; ++i) {
            const int cell = (i / columns + 1) * width + i % columns + 1;
            char mark = 'X';
            std::cin >> mark;
            vacant[cell] = mark == 'X' ? 0 : 1;
            open += vacant[cell];
            start = mark == 'S' ? cell : start;
            door = mark == 'D' ? cell : door;
        }
        const Clock::time_point began = Clock::now();
        deadline = began + std::chrono::duration_cast<Clock::duration>(limit);
        const char* verdict = verdictOn(start, steps, open);
        std::printf("%s %.7f\n", verdict, std::chrono::duration<double>(Clock::now() - began).count());
    }
}
