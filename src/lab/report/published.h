/* Scores from the literature, to set beside ours. */
#pragma once

struct published_score {
    const char *player;
    int mean, best; /* 0 where none was published */
};

/* Ends with a nullptr player. */
extern const struct published_score PUBLISHED_SCORES[];
extern const char PUBLISHED_CAUTION[];
