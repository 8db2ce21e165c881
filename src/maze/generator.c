/* Starts from a full lattice of corridors, three or more tiles apart, and walls up its stretches in random
 * order for as long as the maze stays good. */
#include "mspacbot/maze/generator.h"

#include "shape.h"

enum { MAX_LINES = 10, MAX_STRETCHES = 2 * MAX_LINES * MAX_LINES };
enum { LARGEST_BLOCK_TILES = 32, POWER_PILL_INSET_TILES = 1 };

struct lattice {
    int col_count, row_count;
    int cols[MAX_LINES], rows[MAX_LINES];
};

/* The corridor between two neighbouring crossings. */
struct stretch {
    struct tile from, to;
};

static struct lattice draw_lattice(enum maze_size size, struct rng *rng)
{
    if (size == MAZE_SMALL)
        return (struct lattice){6, 7, {6, 9, 12, 15, 18, 21}, {5, 8, 11, 14, 17, 20, 23}};
    if (size == MAZE_MEDIUM)
        return (struct lattice){8, 9, {3, 6, 9, 12, 15, 18, 21, 24}, {2, 5, 8, 11, 14, 17, 20, 23, 26}};
    const int col = 4 + rng_below(rng, 3), wide_band = rng_below(rng, 3);
    return (struct lattice){8,
                            10,
                            {1, col, 9, 12, 15, 18, BOARD_COLS - 1 - col, 26},
                            {1, 4 + (wide_band < 1), 7 + (wide_band < 2), 11, 14, 17, 20, 23, 26, 29}};
}

static bool is_inside(const struct lattice *lattice, struct tile tile)
{
    return tile.col >= lattice->cols[0] && tile.col <= lattice->cols[lattice->col_count - 1]
           && tile.row >= lattice->rows[0] && tile.row <= lattice->rows[lattice->row_count - 1];
}

static int list_stretches(const struct lattice *lattice, struct stretch stretches[MAX_STRETCHES])
{
    int count = 0;
    for (int r = 0; r < lattice->row_count; r++)
        for (int c = 0; c < lattice->col_count; c++) {
            const struct tile from = tile_at(lattice->cols[c], lattice->rows[r]);
            if (c + 1 < lattice->col_count)
                stretches[count++] = (struct stretch){from, tile_at(lattice->cols[c + 1], from.row)};
            if (r + 1 < lattice->row_count)
                stretches[count++] = (struct stretch){from, tile_at(from.col, lattice->rows[r + 1])};
        }
    return count;
}

static void shuffle(struct stretch *stretches, int count, struct rng *rng)
{
    for (int i = count - 1; i > 0; i--) {
        const int other = rng_below(rng, i + 1);
        const struct stretch kept = stretches[i];
        stretches[i] = stretches[other];
        stretches[other] = kept;
    }
}

static void fill(struct maze *maze, struct stretch stretch, enum maze_cell cell)
{
    for (int row = stretch.from.row; row <= stretch.to.row; row++)
        for (int col = stretch.from.col; col <= stretch.to.col; col++)
            maze->cells[row][col] = (uint8_t)(shape_is_in_house(tile_at(col, row)) ? MAZE_WALL : cell);
}

static struct stretch without_ends(struct stretch stretch)
{
    const enum direction way = stretch.from.row == stretch.to.row ? DIR_RIGHT : DIR_DOWN;
    return (struct stretch){tile_step(stretch.from, way), tile_step(stretch.to, direction_opposite(way))};
}

static struct stretch mirror_of(struct stretch stretch)
{
    return (struct stretch){tile_at(BOARD_COLS - 1 - stretch.to.col, stretch.from.row),
                            tile_at(BOARD_COLS - 1 - stretch.from.col, stretch.to.row)};
}

static bool is_junction(const struct maze *maze, struct tile tile)
{
    int exits = 0;
    for (enum direction way = DIR_UP; way < DIR_NONE; way++)
        exits += maze_is_floor(maze, tile_step(tile, way));
    return exits > 2;
}

static bool lies_between(const struct tile_set *block, struct tile tile, enum direction way)
{
    return tile_set_has(block, tile_step(tile, way))
           && tile_set_has(block, tile_step(tile, direction_opposite(way)));
}

/* A corridor with one block of wall on both of its sides would be the only way to what lies beyond it. */
static bool is_good_block(const struct maze *maze, const struct lattice *lattice, struct tile wall)
{
    const struct tile_set block = shape_region(maze, wall);
    int size = 0;
    for (int i = 0; i < BOARD_ROWS * BOARD_COLS; i++) {
        const struct tile tile = tile_at(i % BOARD_COLS, i / BOARD_COLS);
        if (!is_inside(lattice, tile))
            continue;
        if (tile_set_has(&block, tile))
            size++;
        else if (lies_between(&block, tile, DIR_UP) || lies_between(&block, tile, DIR_LEFT))
            return false;
    }
    return size <= LARGEST_BLOCK_TILES;
}

/* On failure the maze is spoilt. */
static bool wall_up(struct maze *maze, const struct lattice *lattice, struct stretch stretch)
{
    const struct stretch inner = without_ends(stretch);
    if (!maze_is_floor(maze, inner.from))
        return true;
    if (shape_must_be_floor(inner.from) || !is_junction(maze, stretch.from) || !is_junction(maze, stretch.to))
        return false;
    fill(maze, inner, MAZE_WALL);
    return is_good_block(maze, lattice, inner.from);
}

static void dig_tunnels(struct maze *maze, const struct lattice *lattice, struct rng *rng)
{
    for (int tunnels = 1 + rng_below(rng, 2); tunnels > 0; tunnels--) {
        const int row = lattice->rows[1 + rng_below(rng, lattice->row_count - 2)];
        const struct stretch left = {tile_at(0, row), tile_at(lattice->cols[0], row)};
        fill(maze, left, MAZE_FLOOR);
        fill(maze, mirror_of(left), MAZE_FLOOR);
    }
}

static void furnish(struct maze *maze, const struct lattice *lattice)
{
    const int top = lattice->rows[0] + POWER_PILL_INSET_TILES;
    const int bottom = lattice->rows[lattice->row_count - 1] - POWER_PILL_INSET_TILES;
    for (int i = 0; i < BOARD_ROWS * BOARD_COLS; i++) {
        const struct tile tile = tile_at(i % BOARD_COLS, i / BOARD_COLS);
        const bool at_side =
            tile.col == lattice->cols[0] || tile.col == lattice->cols[lattice->col_count - 1];
        if (shape_is_in_house(tile))
            maze->cells[tile.row][tile.col] = (uint8_t)shape_house_cell(tile);
        else if (at_side && (tile.row == top || tile.row == bottom))
            tile_set_add(&maze->power_pills, tile);
        else if (maze_is_floor(maze, tile) && is_inside(lattice, tile) && !shape_must_be_floor(tile))
            tile_set_add(&maze->pills, tile);
    }
}

void maze_generate(struct maze *maze, enum maze_size size, bool mirrored, struct rng *rng)
{
    const struct lattice lattice = draw_lattice(size, rng);
    struct stretch stretches[MAX_STRETCHES];
    const int count = list_stretches(&lattice, stretches);
    *maze = (struct maze){0};
    for (int i = 0; i < count; i++)
        fill(maze, stretches[i], MAZE_FLOOR);
    shuffle(stretches, count, rng);
    for (int i = 0; i < count; i++) {
        struct maze trial = *maze;
        if (wall_up(&trial, &lattice, stretches[i])
            && (!mirrored || wall_up(&trial, &lattice, mirror_of(stretches[i]))))
            *maze = trial;
    }
    dig_tunnels(maze, &lattice, rng);
    furnish(maze, &lattice);
    maze_connect(maze);
}
