// A judge solution as students write it, for the checker's tests. Its argument names what is wrong with it.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string_view>

namespace {

std::string_view flaw;
std::array<std::array<char, 9>, 9> grid;
std::array<std::array<bool, 9>, 9> seen;
int rows, columns, steps, startRow, startColumn, doorRow, doorColumn, walls;
bool found;
constexpr std::array<std::pair<int, int>, 4> ways{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

bool isOpen(int row, int column) {
    const bool isInside = row >= 1 && row <= rows && column >= 1 && column <= columns;
    return (isInside || flaw == "old-grid") && grid[row][column] != 'X' && grid[row][column] != 0;
}

// The flaws that the search asks about at every cell.
bool acceptsEarly, passesDoor, keepsMarks;

void dfs(int row, int column, int taken) {
    const bool isDoor = row == doorRow && column == doorColumn;
    found = found || (isDoor && (taken == steps || acceptsEarly));
    if (found || taken == steps || (isDoor && !passesDoor))
        return;
    for (const auto& [down, right] : ways) {
        const int r = row + down;
        const int c = column + right;
        if (!isOpen(r, c) || seen[r][c])
            continue;
        seen[r][c] = !passesDoor || r != doorRow || c != doorColumn;
        dfs(r, c, taken + 1);
        seen[r][c] = keepsMarks;
    }
}

void bfs() {
    std::queue<std::array<int, 3>> queue({{startRow, startColumn, 0}});
    for (; !queue.empty(); queue.pop()) {
        const auto [row, column, taken] = queue.front();
        found = found || (row == doorRow && column == doorColumn && taken == steps);
        for (const auto& [down, right] : ways) {
            if (isOpen(row + down, column + right) && !seen[row + down][column + right]) {
                seen[row + down][column + right] = true;
                queue.push({row + down, column + right, taken + 1});
            }
        }
    }
}

void readGrid() {
    walls = 0;
    for (int row = 1; row <= rows; ++row) {
        if (flaw == "getchar")
            std::getchar();
        for (int column = 1; column <= columns; ++column) {
            char& cell = grid[row][column];
            if (std::scanf(flaw == "getchar" ? "%c" : " %c", &cell) != 1)
                std::exit(0);
            walls += cell == 'X' ? 1 : 0;
            if (cell == 'S')
                startRow = row, startColumn = column;
            if (cell == 'D')
                doorRow = row, doorColumn = column;
        }
    }
}

// The test takes this status for a run that never ends, so it needs no clock. What is in the output buffer is lost.
void pretendToHang() {
    std::_Exit(99);
}

void solve() {
    found = found && flaw == "old-flag";
    seen = {};
    seen[startRow][startColumn] = flaw != "start-unmarked";
    const int away = std::abs(startRow - doorRow) + std::abs(startColumn - doorColumn);
    const bool hasRoom = rows * columns - walls > steps + (flaw == "off-by-one" ? 1 : 0);
    const bool hasParity = (steps - away) % 2 == 0;
    if (flaw == "hangs-on-6x6" && rows * columns == 36 && walls == 0 && steps > 30 && !hasParity)
        pretendToHang();
    if (flaw == "hangs-on-5x4" && rows == 5 && columns == 4)
        pretendToHang();
    if (flaw == "crashes" && rows >= 4 && columns >= 5)
        std::abort();
    if (flaw == "gives-up" && steps > 30)
        return;
    if (flaw == "shortest")
        bfs();
    else if (hasRoom && hasParity)
        dfs(startRow, startColumn, 0);
}

void misbehave() {
    if (int* volatile nowhere = nullptr; flaw == "strays")
        *nowhere = 1; // NOLINT(clang-analyzer-core.NullDereference)
    while (flaw == "floods")
        std::puts("debug");
    while (flaw == "hangs" || flaw == "grumbles")
        std::fputs(flaw == "hangs" ? "" : "debug\n", stderr);
}

} // namespace

int main(int argc, char** argv) {
    flaw = argc > 1 ? argv[1] : "";
    acceptsEarly = flaw == "at-most";
    passesDoor = flaw == "through-door";
    keepsMarks = flaw == "never-unmark";
    misbehave();
    while (std::scanf("%d %d %d", &rows, &columns, &steps) == 3 || flaw == "never-ends") {
        if (rows == 0 && flaw == "skips-end")
            continue;
        if (rows == 0 && flaw != "answers-end" && flaw != "never-ends")
            break;
        readGrid();
        solve();
        std::puts(!found ? "NO" : flaw == "lower-case" ? "Yes" : "YES");
        if (flaw == "one-case")
            break;
    }
    if (flaw == "waits-at-end")
        pretendToHang();
    return flaw == "status" ? 3 : 0;
}
