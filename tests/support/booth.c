#include "support/booth.h"

void booth_init(struct booth *booth, struct cabinet_options options, const char *art_folder,
                const char *differences)
{
    options.art = booth->art = art_create(art_folder);
    assert_non_null(booth->art);
    options.level = max_int(options.level, 1);
    options.lives = options.lives ? options.lives : 3;
    assert_true(differences_parse(&options.differences, differences));
    booth->cabinet = cabinet_create(&options);
    booth->painter = painter_create(booth->art);
}

void booth_destroy(struct booth *booth)
{
    painter_destroy(booth->painter);
    cabinet_destroy(booth->cabinet);
    art_destroy(booth->art);
}

unsigned booth_run(struct booth *booth, int frames, struct cabinet_inputs inputs)
{
    unsigned events = 0;
    for (int frame = 0; frame < frames; frame++)
        events |= cabinet_step(booth->cabinet, inputs);
    return events;
}

unsigned booth_graze(struct booth *booth)
{
    const struct game *game = cabinet_game(booth->cabinet);
    const struct distances *distances = cabinet_rules(booth->cabinet)->distances;
    const struct tile from = player_tile(&game->player);
    struct tile nearest = tile_at(0, 0);
    for (int i = 0; i < distances->floor_count; i++) {
        const struct tile tile = distances->floor[i];
        if (tile_set_has(&game->dots, tile)
            && distance_between(distances, from, tile) < distance_between(distances, from, nearest))
            nearest = tile;
    }
    return cabinet_step(booth->cabinet,
                        holding(distances_step_towards(distances, from, nearest, game->player.direction)));
}

const struct screen *booth_paint(struct booth *booth)
{
    return painter_paint(booth->painter, cabinet_video(booth->cabinet));
}
