/* Drives `mspacbot pipe` in lockstep. The practice cabinet stands in for your simulator or emulator library.
 *
 *     build/lockstep build/mspacbot pipe --size 224x288 --format bgra
 *
 * It plays one life, then prints the bot's result and the game's own. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/cabinet/painter.h"

enum { LAG_FRAMES = 2, LINE_SIZE = 4096 };

/* Runs the command with a pipe on each side. */
static void start_bot(char **command, FILE **frames, FILE **answers)
{
    int to_bot[2], from_bot[2];
    if (pipe(to_bot) != 0 || pipe(from_bot) != 0)
        exit(EXIT_FAILURE);
    if (fork() == 0) {
        dup2(to_bot[0], STDIN_FILENO);
        dup2(from_bot[1], STDOUT_FILENO);
        close(to_bot[1]); /* or its input would never end */
        close(from_bot[0]);
        execvp(command[0], command);
        perror(command[0]);
        _exit(EXIT_FAILURE);
    }
    close(to_bot[0]);
    close(from_bot[1]);
    *frames = fdopen(to_bot[1], "w");
    *answers = fdopen(from_bot[0], "r");
}

static struct cabinet_inputs inputs_in(const char *answer)
{
    struct cabinet_inputs inputs = {.stick = DIR_NONE,
                                    .coin = strstr(answer, "\"coin\"") != nullptr,
                                    .start = strstr(answer, "\"start\"") != nullptr};
    for (enum direction direction = DIR_UP; direction < DIR_NONE; direction++)
        if (strstr(answer, direction_name(direction)))
            inputs.stick = direction;
    return inputs;
}

/* Step, send the picture, wait for the answer. It takes effect LAG_FRAMES steps later, as in an emulator. */
static void play(struct cabinet *cabinet, struct painter *painter, FILE *frames, FILE *answers)
{
    struct cabinet_inputs on_the_way[LAG_FRAMES];
    for (int i = 0; i < LAG_FRAMES; i++)
        on_the_way[i] = (struct cabinet_inputs){.stick = DIR_NONE};
    char answer[LINE_SIZE] = "";
    for (int slot = 0; !strstr(answer, "\"game_over\""); slot = (slot + 1) % LAG_FRAMES) {
        cabinet_step(cabinet, on_the_way[slot]);
        const struct screen *screen = painter_paint(painter, cabinet_video(cabinet));
        if (fwrite(screen->pixels, sizeof screen->pixels, 1, frames) != 1 || fflush(frames) != 0
            || !fgets(answer, sizeof answer, answers))
            return; /* the bot has said why */
        on_the_way[slot] = inputs_in(answer);
    }
}

/* The end of its input makes the bot print its results. Returns whether it succeeded. */
static bool finish_bot(FILE *frames, FILE *answers)
{
    fclose(frames);
    char line[LINE_SIZE];
    while (fgets(line, sizeof line, answers))
        fputs(line, stdout);
    fclose(answers);
    int status;
    return wait(&status) > 0 && status == 0;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: lockstep mspacbot pipe --size 224x288 --format bgra [OPTION...]\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *frames, *answers;
    start_bot(argv + 1, &frames, &answers);
    signal(SIGPIPE, SIG_IGN);

    struct art *art = art_create(nullptr);
    struct painter *painter = painter_create(art);
    struct cabinet *cabinet =
        cabinet_create(&(struct cabinet_options){.seed = 1, .level = 1, .lives = 1, .art = art});
    play(cabinet, painter, frames, answers);
    const bool succeeded = finish_bot(frames, answers);
    if (succeeded)
        result_print(cabinet_result(cabinet), true);
    cabinet_destroy(cabinet);
    painter_destroy(painter);
    art_destroy(art);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
