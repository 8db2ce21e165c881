#include "search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "harvest.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"

enum {
    LAYER_FRAMES = 8,
    OPEN_LAYERS = 3, /* a step ends in the next layer or the one after */
    MAX_WIDTH = 400,
    RAID_START_WIDTH = 16,
    MAX_LAYER_LINES = 2048,
    SLOTS = (MAX_FLOOR_TILES + 1) * DIRECTIONS * 2 + 1,
    PLAN_SLOT = SLOTS - 1,
    MAX_TRACES = MAX_PLAN_TILES * (MAX_WIDTH + 1) * DIRECTIONS,
};

struct layer {
    int count;
    uint16_t line_in_slot[SLOTS]; /* its index plus one */
    uint16_t slots[MAX_LAYER_LINES];
    struct line lines[MAX_LAYER_LINES];
};

struct trace {
    int32_t parent;
    struct plan_step step;
};

struct ending {
    float rank;
    int32_t trace;
};

struct search {
    const struct scene *scene;
    const struct plan *last_plan;
    int last_layer;
    struct ending best, longest_death;
    int trace_count;
    struct trace traces[MAX_TRACES];
    struct layer layers[OPEN_LAYERS];
};

struct search *search_create(void)
{
    return memory_zeroed(1, sizeof(struct search));
}

void search_destroy(struct search *search)
{
    free(search);
}

static void keep_better(struct ending *ending, float rank, int32_t trace)
{
    if (rank > ending->rank)
        *ending = (struct ending){rank, trace};
}

static void offer(struct search *search, struct layer *layer, const struct line *line)
{
    const int tile = distances_index(search->scene->rules->distances, line->tile);
    const int slot = line->follows != OFF_PLAN ? PLAN_SLOT
                                               : (tile * DIRECTIONS + line->game.player.direction) * 2
                                                     + (line->game.blue_substeps > 0);
    if (layer->line_in_slot[slot] == 0) {
        if (layer->count == MAX_LAYER_LINES)
            return;
        layer->slots[layer->count] = (uint16_t)slot;
        layer->line_in_slot[slot] = (uint16_t)++layer->count;
    } else if (layer->lines[layer->line_in_slot[slot] - 1].rank >= line->rank)
        return;
    layer->lines[layer->line_in_slot[slot] - 1] = *line;
}

static void try_exit(struct search *search, int depth, const struct line *parent, enum direction exit)
{
    struct line line = *parent;
    const enum line_end end = line_extend(&line, exit, search->scene);
    if (end == LINE_STRAYS)
        return;
    if (depth == 0 && exit == search->scene->barred_exit)
        line.value -= (float)search->scene->worth.settings->dither_cost;
    line.trace = search->trace_count++;
    search->traces[line.trace] = (struct trace){parent->trace, {parent->tile, (uint8_t)exit}};
    const struct plan *plan = search->last_plan;
    line.follows = parent->follows < plan->length && plan->steps[parent->follows].exit == exit
                       ? (uint8_t)(parent->follows + 1)
                       : OFF_PLAN;
    if (end == LINE_DIES) {
        keep_better(&search->longest_death, (float)line.frame + 1e-4F * line.value, line.trace);
        return;
    }
    line.rank = line.value + (end == LINE_CLEARS ? 0 : line_promise(&line, search->scene));
    const int layer = clamp_int(line.frame / LAYER_FRAMES, depth + 1, depth + OPEN_LAYERS - 1);
    if (end == LINE_CLEARS || layer > search->last_layer)
        keep_better(&search->best, line.rank, line.trace);
    else
        offer(search, &search->layers[layer % OPEN_LAYERS], &line);
}

/* The rank of the line in place `place` from the top, by Hoare's selection. Reorders `ranks`. */
static float select_rank(float *ranks, int count, int place)
{
    for (int low = 0, high = count - 1; low < high;) {
        const float pivot = ranks[place];
        int i = low;
        int j = high;
        while (i <= j) {
            while (i < high && ranks[i] > pivot)
                i++;
            while (j > low && ranks[j] < pivot)
                j--;
            if (i <= j) {
                const float swapped = ranks[i];
                ranks[i++] = ranks[j];
                ranks[j--] = swapped;
            }
        }
        low = j < place ? i : low;
        high = place < i ? j : high;
    }
    return ranks[place];
}

static float least_rank_kept(const struct layer *layer, int width)
{
    if (layer->count <= width)
        return -INFINITY;
    float ranks[MAX_LAYER_LINES];
    for (int i = 0; i < layer->count; i++)
        ranks[i] = layer->lines[i].rank;
    return select_rank(ranks, layer->count, width - 1);
}

static void expand_layer(struct search *search, int depth, int width)
{
    struct layer *layer = &search->layers[depth % OPEN_LAYERS];
    const float least = least_rank_kept(layer, width);
    int room = width;
    for (int i = 0; i < layer->count; i++) {
        const struct line *line = &layer->lines[i];
        layer->line_in_slot[layer->slots[i]] = 0;
        if (line->follows == OFF_PLAN && (line->rank < least || room-- <= 0))
            continue;
        unsigned exits = maze_exits(&search->scene->rules->maze, line->tile);
        /* Off screen, a reversal could not be checked. */
        if (!tile_is_on_board(line->tile) && depth > 0)
            exits &= 1U << line->game.player.direction;
        for (; exits; exits &= exits - 1)
            try_exit(search, depth, line, (enum direction)__builtin_ctz(exits));
    }
    layer->count = 0;
}

static void read_plan(const struct search *search, int32_t last, struct plan *plan)
{
    plan->length = 0;
    for (int32_t trace = last; trace != NO_TRACE; trace = search->traces[trace].parent)
        plan->length++;
    int index = plan->length;
    for (int32_t trace = last; trace != NO_TRACE; trace = search->traces[trace].parent)
        plan->steps[--index] = search->traces[trace].step;
}

/* However narrow the search, every way to start a raid is tried. */
static int width_at(const struct search *search, const struct game *root, int depth, int width)
{
    const bool starts_raid = root->blue_substeps > 0 && depth * LAYER_FRAMES < HARVEST_FRAMES;
    const double share = 1 - search->scene->worth.settings->taper * depth / search->last_layer;
    return clamp_int((int)(width * share), starts_raid ? RAID_START_WIDTH : 1, MAX_WIDTH);
}

void search_run(struct search *search, const struct game *root, const struct plan *last_plan,
                const struct scene *scene, int width, struct search_result *result)
{
    search->scene = scene;
    search->last_plan = last_plan;
    search->last_layer = min_int(scene->horizon_frames / LAYER_FRAMES, MAX_PLAN_TILES - 1);
    search->best = search->longest_death = (struct ending){-INFINITY, NO_TRACE};
    search->trace_count = 0;
    const struct line start = line_start(root, scene);
    offer(search, &search->layers[0], &start);
    for (int depth = 0; depth <= search->last_layer; depth++)
        expand_layer(search, depth, width_at(search, root, depth, width));
    result->dies = search->best.trace == NO_TRACE;
    const struct ending *ending = result->dies ? &search->longest_death : &search->best;
    result->value = ending->rank;
    result->lines_tried = search->trace_count;
    read_plan(search, ending->trace, &result->plan);
}
