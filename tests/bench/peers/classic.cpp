// The baseline: the usual accepted solution, as tight as a contestant writes it. It checks parity, distance and
// open cells once, and then searches by recursion. For each case it prints "YES seconds" or "NO seconds".
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

std::vector<char> vacant;
int width = 0;
int door = 0;

bool walk(int cell, int left) {
    if (cell == door || left == 0)
        return cell == door && left == 0;
    vacant[cell] = 0;
    for (const int next : {cell + width, cell - width, cell + 1, cell - 1})
        if (vacant[next] && walk(next, left - 1))
            return true;
    vacant[cell] = 1;
    return false;
}

} // namespace

int main() {
    using Clock = std::chrono::steady_clock;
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
        const int away = std::abs(start / width - door / width) + std::abs(start % width - door % width);
        const bool found = (steps - away) % 2 == 0 && away <= steps && steps < open && walk(start, steps);
        std::printf("%s %.7f\n", found ? "YES" : "NO", std::chrono::duration<double>(Clock::now() - began).count());
    }
}
