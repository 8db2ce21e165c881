#include "fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <math.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"

enum { KEPT_TEXTS = 1024, MAX_TEXT_BYTES = 256 };

static const struct {
    float size;
    const char *pattern;
} FACES[TYPES] = {
    [TYPE_SMALL] = {10, "DejaVu Sans,sans-serif"},
    [TYPE_SMALL_BOLD] = {10, "DejaVu Sans,sans-serif:bold"},
    [TYPE_BODY] = {12, "DejaVu Sans,sans-serif"},
    [TYPE_BODY_BOLD] = {12, "DejaVu Sans,sans-serif:bold"},
    [TYPE_LARGE] = {15, "DejaVu Sans,sans-serif:bold"},
    [TYPE_HUGE] = {20, "DejaVu Sans,sans-serif:bold"},
};

struct text_key {
    enum type type;
    int size_px, wrap_px;
    char text[MAX_TEXT_BYTES];
};

struct kept_text {
    struct text_key key;
    SDL_Surface *surface;
};

struct fonts {
    TTF_Font *faces[TYPES];
    int sizes_px[TYPES];
    struct kept_text kept[KEPT_TEXTS];
};

static TTF_Font *open_match(FcConfig *config, const char *name)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(config, pattern, &result);
    FcPatternDestroy(pattern);
    if (!match)
        return nullptr;
    FcChar8 *file = nullptr;
    FcPatternGetString(match, FC_FILE, 0, &file);
    int index = 0; /* one file may hold both the plain and the bold face */
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    TTF_Font *font = TTF_OpenFontIndex((const char *)file, 1, index);
    FcPatternDestroy(match);
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    return font;
}

struct fonts *fonts_create(void)
{
    struct fonts *fonts = memory_zeroed(1, sizeof *fonts);
    FcConfig *config = FcInitLoadConfigAndFonts();
    bool opened = TTF_Init() == 0;
    for (int type = 0; type < TYPES && opened; type++) {
        fonts->faces[type] = open_match(config, FACES[type].pattern);
        opened = fonts->faces[type] != nullptr;
    }
    FcConfigDestroy(config);
    if (opened)
        return fonts;
    log_error("the overlay finds no font: install one, such as the package fonts-dejavu-core");
    fonts_destroy(fonts);
    return nullptr;
}

void fonts_destroy(struct fonts *fonts)
{
    for (int i = 0; i < KEPT_TEXTS; i++)
        SDL_FreeSurface(fonts->kept[i].surface);
    for (int type = 0; type < TYPES; type++)
        TTF_CloseFont(fonts->faces[type]);
    TTF_Quit();
    free(fonts);
}

static SDL_Surface *render(struct fonts *fonts, const struct text_key *key)
{
    const SDL_Color white = {255, 255, 255, 255};
    TTF_Font *face = fonts->faces[key->type];
    if (fonts->sizes_px[key->type] != key->size_px)
        TTF_SetFontSize(face, key->size_px);
    fonts->sizes_px[key->type] = key->size_px;
    return key->wrap_px > 0 ? TTF_RenderUTF8_Blended_Wrapped(face, key->text, white, (Uint32)key->wrap_px)
                            : TTF_RenderUTF8_Blended(face, key->text, white);
}

struct picture fonts_set(struct fonts *fonts, enum type type, float scale, int wrap_px, const char *text)
{
    struct text_key key = {type, max_int(1, (int)(FACES[type].size * scale + 0.3F)), wrap_px, ""};
    const size_t length = SDL_utf8strlcpy(key.text, text, sizeof key.text);
    struct kept_text *kept = &fonts->kept[SDL_crc32(type, key.text, length) % KEPT_TEXTS];
    if (memcmp(&kept->key, &key, sizeof key) != 0) {
        SDL_FreeSurface(kept->surface);
        *kept = (struct kept_text){key, render(fonts, &key)};
    }
    const SDL_Surface *surface = kept->surface;
    if (!surface)
        return (struct picture){0};
    return (struct picture){surface->w, surface->h, surface->pitch / (int)sizeof(uint32_t), surface->pixels};
}
