#include "mspacbot/lab/change.h"

#include <math.h>
#include <stdlib.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/base/printable.h"

/* Among a dozen figures, one often strays beyond its 95% interval. Half as far again, few runs have one. */
static const double MARGINS_TO_BE_SURE = 1.5;

enum finding { WORSE, PERHAPS_WORSE, ALIKE, PERHAPS_BETTER, BETTER, FINDINGS };

struct measure {
    const char *name;
    double (*of)(const struct game_result *result); /* NAN if unknown */
    int good_sign;
    int decimals;
};

/* One setup's games. */
struct pairing {
    const struct result_group *before, *after;
};

struct change {
    struct mean before, gain;
};

static double score_of(const struct game_result *result)
{
    return result->score;
}

/* A strong agent can lose its late game long before the score of a few levels shows it. */
static double deaths_a_level(const struct game_result *result)
{
    if (result->deaths == UNKNOWN || result->levels_cleared == UNKNOWN)
        return NAN;
    return (double)result->deaths / max_int(result->levels_cleared + (result->end != END_LEVELS), 1);
}

static const struct measure MEASURES[] = {{"score", score_of, 1, 0},
                                          {"deaths a level", deaths_a_level, -1, 2}};

/* Its setup, less what belongs to the program that is being judged. */
static json_t *task_of(const struct result_group *group)
{
    static const char *const OWN[] = {"version", "fingerprint", "settings", "period", "file"};
    json_t *task = json_copy(group->identity);
    for (int i = 0; i < COUNT_OF(OWN); i++)
        json_object_del(task, OWN[i]);
    return task;
}

static const struct result_group *find_partner(const struct result_group *group, const struct report *others)
{
    const struct result_group *partner = nullptr;
    int count = 0;
    json_t *task = task_of(group);
    for (int i = 0; i < others->count; i++) {
        json_t *other = task_of(others->groups[i]);
        if (json_equal(task, other)) {
            partner = others->groups[i];
            count++;
        }
        json_decref(other);
    }
    json_decref(task);
    if (count != 1)
        log_error(
            "the other file has %s with the agent and options of '%s'; make both with the same commands",
            count ? "several sets of games" : "no games", group->label);
    return count == 1 ? partner : nullptr;
}

static const struct game_result *find_seed(const struct result_group *group, int64_t seed)
{
    for (int i = 0; seed != UNKNOWN && i < group->count; i++)
        if (group->results[i].seed == seed)
            return &group->results[i];
    return nullptr;
}

static struct change measure_change(struct pairing pairing, const struct measure *measure)
{
    double *values = memory_zeroed((size_t)pairing.before->count, sizeof *values);
    double *gains = memory_zeroed((size_t)pairing.before->count, sizeof *gains);
    int pairs = 0;
    for (int i = 0; i < pairing.before->count; i++) {
        const struct game_result *before = &pairing.before->results[i];
        const struct game_result *after = find_seed(pairing.after, before->seed);
        values[pairs] = measure->of(before);
        gains[pairs] = after ? measure->of(after) - values[pairs] : NAN;
        pairs += !isnan(gains[pairs]);
    }
    const struct change change = {mean_of(values, pairs), mean_of(gains, pairs)};
    free(gains);
    free(values);
    return change;
}

static bool pair_up(const struct report *before, const struct report *after, struct pairing *pairings)
{
    for (int i = 0; i < after->count; i++)
        if (!find_partner(after->groups[i], before))
            return false;
    for (int i = 0; i < before->count; i++) {
        pairings[i] = (struct pairing){before->groups[i], find_partner(before->groups[i], after)};
        if (!pairings[i].after)
            return false;
        if (measure_change(pairings[i], &MEASURES[0]).gain.count < 2) {
            log_error("the files share fewer than two seeds of '%s'", before->groups[i]->label);
            return false;
        }
    }
    return true;
}

static enum finding finding_of(struct mean gain, int good_sign)
{
    const bool is_good = gain.value * good_sign > 0;
    if (fabs(gain.value) > MARGINS_TO_BE_SURE * gain.margin)
        return is_good ? BETTER : WORSE;
    if (fabs(gain.value) > gain.margin)
        return is_good ? PERHAPS_BETTER : PERHAPS_WORSE;
    return ALIKE;
}

static enum finding print_row(struct pairing pairing, const struct measure *measure, int width)
{
    static const char *const WORDS[FINDINGS] = {"  WORSE", "  perhaps worse", "", "  perhaps better",
                                                "  better"};
    const struct change change = measure_change(pairing, measure);
    const enum finding finding = finding_of(change.gain, measure->good_sign);
    const char *label = pairing.before->label;
    const int decimals = measure->decimals;
    printf("%s%*s %6d", label, width - printable_length(label), "", change.gain.count);
    if (change.gain.count > 1)
        printf(" %8.*f %+8.*f +- %5.*f", decimals, change.before.value, decimals, change.gain.value, decimals,
               change.gain.margin);
    puts(WORDS[finding]);
    return finding;
}

static const char *verdict(const int findings[FINDINGS])
{
    if (findings[WORSE])
        return "a loss";
    if (findings[PERHAPS_WORSE])
        return "no loss is shown, but check what is perhaps worse on other seeds";
    return findings[BETTER] ? "a gain, and no loss is shown" : "no loss is shown";
}

bool change_judge(const struct report *before, const struct report *after)
{
    struct pairing pairings[MAX_REPORT_GROUPS];
    if (!pair_up(before, after, pairings))
        return false;
    int width = 0, findings[FINDINGS] = {0};
    for (int i = 0; i < COUNT_OF(MEASURES); i++)
        width = max_int(width, printable_length(MEASURES[i].name));
    for (int i = 0; i < before->count; i++)
        width = max_int(width, printable_length(before->groups[i]->label));
    for (const struct measure *measure = MEASURES; measure < MEASURES + COUNT_OF(MEASURES); measure++) {
        printf("%-*s  seeds   before   change (95%%)\n", width, measure->name);
        for (int i = 0; i < before->count; i++)
            findings[print_row(pairings[i], measure, width)]++;
        putchar('\n');
    }
    printf("Verdict: %s.\n", verdict(findings));
    return findings[WORSE] == 0;
}
