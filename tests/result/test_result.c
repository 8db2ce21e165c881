#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/result/result.h"
#include "support/test.h"

static void assert_json(const struct game_result *result, const char *expected)
{
    json_t *object = result_to_json(result);
    char *text = json_dumps(object, JSON_COMPACT);
    assert_string_equal(text, expected);

    struct game_result read;
    assert_null(result_from_json(object, &read));
    json_t *again = result_to_json(&read);
    assert_true(json_equal(object, again));
    json_decref(again);
    json_decref(object);
    free(text);
}

TEST(a_game_has_the_fixed_keys)
{
    assert_json(
        &(struct game_result){"rules", 7, 18240, 3, 2, 4, 17, 2, 14211, END_GAMEOVER},
        "{\"agent\":\"rules\",\"seed\":7,\"score\":18240,\"level\":3,\"levels_cleared\":2,\"deaths\":4,"
        "\"ghosts_eaten\":17,\"fruit_eaten\":2,\"frames\":14211,\"end\":\"gameover\"}");
}

TEST(what_is_unknown_is_null)
{
    assert_json(
        &(struct game_result){nullptr, UNKNOWN, UNKNOWN, 1, 0, 0, 0, UNKNOWN, UNKNOWN, END_INTERRUPTED},
        "{\"agent\":null,\"seed\":null,\"score\":null,\"level\":1,\"levels_cleared\":0,\"deaths\":0,"
        "\"ghosts_eaten\":0,\"fruit_eaten\":null,\"frames\":null,\"end\":\"interrupted\"}");
}

TEST(other_objects_are_not_results)
{
    static const char *const TEXTS[] = {
        "[]",
        "{\"score\":10.5,\"end\":\"time\"}",
        "{\"frame\":0,\"score\":780}",
        "{\"score\":10,\"end\":\"bored\"}",
        "{\"score\":\"10\",\"end\":\"time\"}",
        "{\"score\":-5,\"end\":\"time\"}",
        "{\"score\":9999999999,\"end\":\"time\"}",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        json_t *object = json_loads(TEXTS[i], 0, nullptr);
        struct game_result result;
        assert_non_null(object);
        assert_non_null(result_from_json(object, &result));
        json_decref(object);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_has_the_fixed_keys),
        cmocka_unit_test(what_is_unknown_is_null),
        cmocka_unit_test(other_objects_are_not_results),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
