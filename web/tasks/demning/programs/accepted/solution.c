#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int row, column;
} Cell;

int rows, columns, level;
char heights[10000][10001];
long long volume = 0;
// The cells that the last wave flooded, and those that the next one floods.
Cell *wave, *next_wave;
int next_count = 0;

// Floods a cell, if it is on the map and lower than the water.
void flood(int row, int column) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return;
    int height = heights[row][column] - '0';
    if (height >= level) return;
    volume += level - height;
    // Raising the cell to 9 keeps it from being flooded twice.
    heights[row][column] = '9';
    Cell cell = {row, column};
    next_wave[next_count++] = cell;
}

int main(void) {
    int dam_row, dam_column;
    scanf("%d %d %d %d %d", &rows, &columns, &dam_row, &dam_column, &level);
    for (int row = 0; row < rows; row++) scanf("%s", heights[row]);

    // The water spreads from the dam, up, down, left and right.
    next_wave = malloc(sizeof(Cell));
    flood(dam_row, dam_column);
    while (next_count > 0) {
        wave = next_wave;
        int count = next_count;
        // Each cell has four neighbours, so this is room enough for the next wave.
        next_wave = malloc(4 * count * sizeof(Cell));
        next_count = 0;
        for (int i = 0; i < count; i++) {
            flood(wave[i].row - 1, wave[i].column);
            flood(wave[i].row + 1, wave[i].column);
            flood(wave[i].row, wave[i].column - 1);
            flood(wave[i].row, wave[i].column + 1);
        }
        free(wave);
    }
    printf("%lld\n", volume);
}
