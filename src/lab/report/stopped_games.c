#include "stopped_games.h"

/* How far the games of a group went. */
struct reach {
    bool beyond_time;      /* one ended by something other than the clock */
    int64_t levels_played; /* the most, by such a game */
};

static struct reach reach_of(const struct result_group *group)
{
    struct reach reach = {0};
    for (const struct game_result *game = group->results; game < group->results + group->count; game++) {
        const int64_t levels = (int64_t)game->levels_cleared + (game->end == END_GAMEOVER);
        if (game->end != END_TIME && (!reach.beyond_time || levels > reach.levels_played))
            reach = (struct reach){true, levels};
    }
    return reach;
}

static bool was_cut_short(const struct game_result *game, struct reach reach)
{
    return (game->end == END_TIME && reach.beyond_time)
           || (game->end == END_LEVELS && game->levels_cleared != UNKNOWN
               && game->levels_cleared < reach.levels_played);
}

static int count_ends(const struct result_group *group, enum game_end end)
{
    int count = 0;
    for (int i = 0; i < group->count; i++)
        count += group->results[i].end == end;
    return count;
}

static void sort_out_live_games(struct report *report, struct result_group *group)
{
    const struct reach reach = reach_of(group);
    int kept = 0;
    for (int i = 0; i < group->count; i++)
        if (!was_cut_short(&group->results[i], reach))
            group->results[kept++] = group->results[i];
    report->cut_short += group->count - kept;
    group->count = kept;
    report->stopped += kept - count_ends(group, END_GAMEOVER);
    if (!reach.beyond_time)
        json_object_set_new(group->identity, "end", json_string("time"));
}

void sort_out_stopped_games(struct report *report, struct result_group *group)
{
    if (!group->has_setup)
        sort_out_live_games(report, group);
    else if (!json_object_get(group->identity, "seconds"))
        report->stopped += count_ends(group, END_TIME);
}
