// A harness: it is built with each student's code, and calls that.
//
// Use it:  life judge class --harness harness.cpp --with course.h
//
// It reads a board of . and O, and prints the next generation. Change the two
// marked places to fit your assignment. A student's own main is set aside.
#include <iostream>
#include <string>
#include <vector>

// 1. Declare the students' function, or include the course's header.
std::vector<std::vector<bool>> nextGeneration(const std::vector<std::vector<bool>> &board);

int main() {
    std::vector<std::vector<bool>> board;
    for (std::string line; std::cin >> line;) {
        board.emplace_back();
        for (char cell : line) board.back().push_back(cell == 'O');
    }
    std::ostream answer(std::cout.rdbuf(std::cerr.rdbuf()));  // what the student prints is no part of it

    // 2. Call it.
    board = nextGeneration(board);

    for (const auto &row : board) {
        for (bool alive : row) answer << (alive ? 'O' : '.');
        answer << std::endl;
    }
}
