// A harness: it is built with each student's code, and calls that.
//
// Use it:  life judge class --harness Harness.java --with Course.java
//
// It reads a board of . and O, and prints the next generation. Change the
// marked place to fit your assignment. A student's own main is not run.
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;

public class Harness {
    public static void main(String[] args) {
        String[] lines = new BufferedReader(new InputStreamReader(System.in)).lines().toArray(String[]::new);
        boolean[][] board = new boolean[lines.length][lines[0].length()];
        for (int y = 0; y < board.length; y++) {
            for (int x = 0; x < board[y].length; x++) board[y][x] = lines[y].charAt(x) == 'O';
        }
        PrintStream answer = System.out;
        System.setOut(System.err); // what the student prints is no part of it

        // Call the students' code here.
        board = GameOfLife.nextGeneration(board);

        for (boolean[] row : board) {
            StringBuilder line = new StringBuilder();
            for (boolean alive : row) line.append(alive ? 'O' : '.');
            answer.println(line);
        }
    }
}
