#include "rerun.h"

#include <math.h>

#include "drawing.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"

enum { MAX_BRANCHES = 48, USUAL_BRANCHES = 14, MOST_ERROR_PX = 4, EVEN_SHIFTS = 4 };
static const float SPREAD = 7.5F, FACING_COST = 0.6F, PHASE_COST = 5, EVEN_SHIFT_COST = 0.4F;

static int draw_first(void *, const struct game *, enum game_draw, int, int)
{
    return 0;
}

const struct game_chance FIRST_CHOICE = {draw_first, nullptr};

struct branch {
    struct story story;
    struct game game;
    int landed;
    float prepaid; /* of the surprise of the next key, which is overdue */
};

/* The branches that are still worth following after some frame. */
struct beam {
    int count, most;
    float least;
    struct branch branches[MAX_BRANCHES];
};

/* One frame of the rerun. */
struct step {
    const struct rerun *rerun;
    int64_t frame;
    int number;                    /* from 1 */
    const struct seen_actor *seen; /* or nullptr */
    struct beam *next;
};

static bool is_alike(const struct branch *a, const struct branch *b)
{
    const struct player *her = &a->game.player, *other = &b->game.player;
    return her->x == other->x && her->y == other->y && her->direction == other->direction
           && her->stall == other->stall && her->bonus_px == other->bonus_px
           && her->clocks[0] == other->clocks[0] && her->clocks[1] == other->clocks[1]
           && a->landed == b->landed;
}

static void keep(struct beam *beam, const struct branch *branch)
{
    if (branch->story.cost > beam->least + SPREAD)
        return;
    beam->least = fminf(beam->least, branch->story.cost);
    int slot = 0, dearest = 0;
    for (; slot < beam->count && !is_alike(&beam->branches[slot], branch); slot++)
        dearest = beam->branches[slot].story.cost > beam->branches[dearest].story.cost ? slot : dearest;
    if (slot == beam->count && slot < beam->most)
        beam->branches[beam->count++] = *branch;
    else if (branch->story.cost < beam->branches[slot < beam->count ? slot : dearest].story.cost)
        beam->branches[slot < beam->count ? slot : dearest] = *branch;
}

static float misfit(const struct step *step, const struct player *player)
{
    const struct seen_actor *seen = step->seen;
    if (!seen || !seen->seen)
        return 0;
    const int pixels = clamp_int(seen_error(seen, player->x, player->y) - seen->obstructed, 0, MOST_ERROR_PX);
    const float cost = (float)pixels * (1.2F + 1.3F * step->rerun->exactness);
    return seen->obstructed
               ? cost / 2
               : cost + FACING_COST * (float)(seen->facing != DIR_NONE && seen->facing != player->direction);
}

static void play_frame(struct game *game, const struct rerun *rerun, int landed, int slip_px)
{
    game->player.bonus_px = (int8_t)clamp_int(game->player.bonus_px + slip_px, -2, 4);
    game_step_unending(game, rerun->rules, key_log_after(rerun->keys, landed), &FIRST_CHOICE);
}

static void try_slips(const struct step *step, const struct branch *parent)
{
    const float slip_cost = 2.5F + 3 * step->rerun->exactness;
    for (int i = 0; i < 3; i++) {
        const int slip_px = i == 2 ? -1 : i;
        if (parent->story.cost + (i ? slip_cost : 0) > step->next->least + SPREAD)
            return;
        struct branch branch = *parent;
        play_frame(&branch.game, step->rerun, branch.landed, slip_px);
        branch.story.gains |= (uint64_t)(slip_px > 0) << step->number;
        branch.story.losses |= (uint64_t)(slip_px < 0) << step->number;
        branch.story.cost += (i ? slip_cost : 0) + misfit(step, &branch.game.player);
        keep(step->next, &branch);
    }
}

/* The least that a key can cost which takes at least this long. */
static float least_surprise(const struct key_log *keys, int64_t delay)
{
    float least = INFINITY;
    for (; delay < DELAYS; delay++)
        least = fminf(least, keys->surprises[delay]);
    return least;
}

/* Keys land in order, and more than one may in a frame. */
static void try_keys(const struct step *step, struct branch branch)
{
    const struct key_log *keys = step->rerun->keys;
    while (branch.landed < keys->count && keys->changes[branch.landed].frame < step->frame) {
        const int64_t delay = step->frame - 1 - keys->changes[branch.landed].frame;
        const float paid = branch.story.cost - branch.prepaid;
        branch.prepaid = least_surprise(keys, delay + 1);
        branch.story.cost = paid + branch.prepaid;
        if (delay + 1 < DELAYS)
            try_slips(step, &branch);
        branch.story.cost = paid + keys->surprises[delay < DELAYS ? delay : DELAYS - 1];
        branch.prepaid = 0;
        branch.story.landings[branch.landed++] = (uint8_t)step->number;
    }
    try_slips(step, &branch);
}

static struct branch start_branch(const struct rerun *rerun, uint16_t clock_shift)
{
    const struct look *look = history_at(rerun->history, rerun->from);
    struct branch branch = {.story.clock_shift = clock_shift,
                            .game = look->game,
                            .landed = key_log_landed(rerun->keys, look->frame)};
    for (int name = 0; name < GHOSTS; name++)
        branch.game.ghosts[name].place = GHOST_ABSENT;
    branch.game.fruit = (struct fruit){.drawn = BOTH_FRUIT};
    const enum player_pace pace = player_pace(&history_at(rerun->history, rerun->history->count - 1)->game);
    branch.game.player.clocks[pace] = (uint16_t)(branch.game.player.clocks[pace] + clock_shift);
    return branch;
}

static void start_beam(const struct rerun *rerun, struct beam *beam)
{
    const enum player_pace pace = player_pace(&history_at(rerun->history, rerun->history->count - 1)->game);
    const bool is_even = rerun->rules->player_speeds[pace].pattern == 0;
    const int shifts = is_even ? EVEN_SHIFTS : rerun->tries_clock ? PATTERN_BITS : 1;
    beam->count = shifts;
    beam->most = max_int(USUAL_BRANCHES, shifts + EVEN_SHIFTS);
    beam->least = 0;
    for (int shift = 0; shift < shifts; shift++) {
        beam->branches[shift] = start_branch(rerun, (uint16_t)(shift * FULL_RATE / shifts));
        beam->branches[shift].story.cost = shift == 0 ? 0
                                           : is_even  ? EVEN_SHIFT_COST
                                                      : PHASE_COST * (0.3F + 0.7F * rerun->exactness);
    }
}

static const struct branch *cheapest(const struct beam *beam)
{
    const struct branch *best = beam->branches;
    for (int i = 1; i < beam->count; i++)
        best = beam->branches[i].story.cost < best->story.cost ? &beam->branches[i] : best;
    return best;
}

struct story rerun_find_story(const struct rerun *rerun)
{
    struct beam beams[2], *beam = beams;
    start_beam(rerun, beam);
    struct step step = {.rerun = rerun, .frame = history_at(rerun->history, rerun->from)->frame};
    for (int index = rerun->from + 1; index < rerun->history->count; index++) {
        const struct look *look = history_at(rerun->history, index);
        while (step.frame < look->frame) {
            step.number++;
            step.seen = ++step.frame == look->frame ? &look->player : nullptr;
            step.next = &beams[step.number % 2];
            step.next->count = 0;
            step.next->most = beam->most;
            step.next->least = INFINITY;
            /* The best goes first, so that most others can be left at once. */
            const struct branch *best = cheapest(beam);
            try_keys(&step, *best);
            for (const struct branch *branch = beam->branches; branch < beam->branches + beam->count;
                 branch++)
                if (branch != best && branch->story.cost <= step.next->least + SPREAD)
                    try_keys(&step, *branch);
            beam = step.next;
        }
    }
    return cheapest(beam)->story;
}

void rerun_adopt(const struct rerun *rerun, const struct story *story)
{
    struct history *history = rerun->history;
    struct key_log *keys = rerun->keys;
    struct branch branch = start_branch(rerun, story->clock_shift);
    const int64_t first = history_at(history, rerun->from)->frame,
                  last = history_at(history, history->count - 1)->frame;
    for (int i = branch.landed; i < keys->count; i++) {
        const int64_t landing = story->landings[i] ? first + story->landings[i] : last + 1;
        const int delay = min_int((int)(landing - 1 - keys->changes[i].frame), DELAYS - 1);
        keys->changes[i].delay = story->landings[i] ? delay : max_int(delay, keys->usual_delay);
    }
    int64_t frame = first;
    for (int index = rerun->from; index < history->count; index++) {
        struct look *look = history_at(history, index);
        while (frame < look->frame) {
            const int number = (int)(++frame - first);
            play_frame(&branch.game, rerun, key_log_landed(keys, frame),
                       (int)(story->gains >> number & 1) - (int)(story->losses >> number & 1));
        }
        look->game.player = branch.game.player;
        look->game.dots = branch.game.dots;
        look->game.dots_eaten = branch.game.dots_eaten;
    }
}
