/* A harness: it is built with each student's code, and calls that.
 *
 * Use it:  life judge class --harness harness.c --with course.h
 *
 * It reads a board of . and O, and prints the next generation. Change the two
 * marked places to fit your assignment. A student's own main is set aside.
 */
#include <stdio.h>
#include <string.h>

enum { MOST = 1024 };

/* 1. Declare the students' function, or include the course's header. */
void next_generation(int rows, int columns, const int *cells, int *next);

static int cells[MOST * MOST], next[MOST * MOST];

int main(void) {
    char line[MOST + 2];
    int rows = 0, columns = 0;
    for (; rows < MOST && fgets(line, sizeof line, stdin); rows++) {
        columns = (int)strcspn(line, "\r\n");
        for (int x = 0; x < columns; x++) cells[rows * columns + x] = line[x] == 'O';
    }

    /* 2. Call it. If it prints, the judge cannot read the board. */
    next_generation(rows, columns, cells, next);

    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) putchar(next[y * columns + x] ? 'O' : '.');
        putchar('\n');
    }
    return 0;
}
