#include "kit/text.h"
#include "os/clock.h"
#include "os/files.h"
#include "support/sitting.h"
#include "support/system.h"

#include <stdlib.h>

static const char *announce(TengenSpeechQueue *queue, const char *text, int64_t now_ms) {
    tengen_speech_queue_add(queue, text, now_ms);
    return tengen_speech_queue_take(queue, now_ms);
}

static void a_reader_that_queues_gets_each_message_once_as_one_line(void) {
    TengenSpeechQueue *queue = tengen_speech_queue_create(TENGEN_READER_QUEUES);
    REQUIRE(queue);
    CHECK_TEXT(announce(queue, "Black plays F5", 0), "Black plays F5");
    tengen_speech_queue_add(queue, "White plays D3\n\nAtari!\n", 10);
    CHECK_TEXT(announce(queue, "黒の番。\n좋아요\nGo on", 10),
               "White plays D3. Atari! 黒の番。좋아요. Go on");
    CHECK_TEXT(tengen_speech_queue_take(queue, 20), "");
    tengen_speech_queue_destroy(queue);
}

static void a_reader_that_interrupts_gets_again_what_it_would_cut_off(void) {
    TengenSpeechQueue *queue = tengen_speech_queue_create(TENGEN_READER_INTERRUPTS);
    REQUIRE(queue);
    CHECK_TEXT(announce(queue, "Black plays F5", 0), "Black plays F5");
    CHECK_TEXT(tengen_speech_queue_take(queue, 5), "");
    CHECK_TEXT(announce(queue, "White plays D3", 10), "Black plays F5. White plays D3");
    CHECK_TEXT(announce(queue, "Atari", 1800), "White plays D3. Atari");
    CHECK_TEXT(announce(queue, "Ten seconds", 9000), "Ten seconds");
    tengen_speech_queue_add(queue, "Nine", 9001);
    tengen_speech_queue_silence(queue);
    CHECK_TEXT(tengen_speech_queue_take(queue, 9002), "Nine");
    tengen_speech_queue_destroy(queue);
}

static void a_stream_of_messages_is_not_repeated_without_end(void) {
    TengenSpeechQueue *queue = tengen_speech_queue_create(TENGEN_READER_INTERRUPTS);
    REQUIRE(queue);
    for (int64_t second = 0; second < 100; second++) {
        CHECK(strlen(announce(queue, "Nine", second * 1000)) <= strlen("Nine. Nine"));
    }
    for (int i = 0; i < 1000; i++) {
        CHECK(strlen(announce(queue, "Nine", 100000 + i)) < 200);
    }
    tengen_speech_queue_destroy(queue);
}

static void the_greeting_waits_for_a_reader_but_old_news_does_not(void) {
    TengenSpeechQueue *queue = tengen_speech_queue_create(TENGEN_READER_QUEUES);
    REQUIRE(queue);
    tengen_speech_queue_add(queue, "F1 lists the keys.", 0);
    CHECK_TEXT(tengen_speech_queue_take(queue, 4000), "F1 lists the keys.");
    tengen_speech_queue_add(queue, "Black plays F5", 5000);
    CHECK_TEXT(tengen_speech_queue_take(queue, 60000), "");
    tengen_speech_queue_destroy(queue);
}

#ifdef __linux__
enum { PATIENCE_MS = 20000 };

/* A voice whose only speaking program is a script, which notes its arguments in "said". */
typedef struct Studio {
    Sitting sitting;
    TengenVoice *voice;
    char *path;
    Buffer said;
} Studio;

static void open_studio(Studio *studio, const char *script) {
    *studio = (Studio){.path = text_copy(getenv("PATH"))};
    sitting_start_two(&studio->sitting, 9);
    if (script) {
        make_runnable(scratch_write(&studio->sitting.folder, "spd-say", script).text);
    }
    set_variable("PATH", studio->sitting.folder.text);
    studio->voice = tengen_voice_create(studio->sitting.app, "zh_CN");
    REQUIRE(studio->voice);
}

static void close_studio(Studio *studio) {
    tengen_voice_destroy(studio->voice);
    set_variable("PATH", studio->path);
    free(studio->path);
    buffer_free(&studio->said);
    sitting_end(&studio->sitting);
    CHECK(no_child_is_left());
}

static const char *said(Studio *studio) {
    buffer_free(&studio->said);
    os_read_file(path_in(&studio->sitting.folder, "said").text, 1 << 20, &studio->said, NULL);
    return buffer_text(&studio->said);
}

/* Until it is idle, or has started on `awaited`. */
static void let_speak(Studio *studio, const char *awaited) {
    int64_t deadline = os_monotonic_ms() + PATIENCE_MS;
    while (tengen_voice_poll(studio->voice) >= 0 && !(awaited && strstr(said(studio), awaited))) {
        REQUIRE(os_monotonic_ms() < deadline);
        os_sleep_ms(2);
    }
}

#define SPEAKER                                                                                    \
    "#!/bin/sh\nprintf '%s\\n' \"$*\" >>\"${0%/*}/said\"\n"                                        \
    "case $* in *endless) exec /bin/sleep 600;; esac\n"

static void texts_are_spoken_in_turn_and_never_as_options(void) {
    Studio studio;
    open_studio(&studio, SPEAKER);
    CHECK_INT(tengen_voice_poll(studio.voice), -1);
    tengen_voice_say(studio.voice, "--stop $HOME");
    CHECK(tengen_voice_poll(studio.voice) >= 0);
    tengen_voice_say(studio.voice, "白 D3");
    let_speak(&studio, NULL);
    CHECK_TEXT(said(&studio),
               "--wait --language zh -- --stop $HOME\n--wait --language zh -- 白 D3\n");
    close_studio(&studio);
}

static void silence_stops_the_speech_and_drops_what_waits(void) {
    Studio studio;
    open_studio(&studio, SPEAKER);
    tengen_voice_say(studio.voice, "endless");
    let_speak(&studio, "endless");
    tengen_voice_say(studio.voice, "dropped");
    tengen_voice_silence(studio.voice);
    tengen_voice_say(studio.voice, "next");
    let_speak(&studio, NULL);
    CHECK_TEXT(said(&studio),
               "--wait --language zh -- endless\n--cancel\n--wait --language zh -- next\n");
    close_studio(&studio);
}

static void a_missing_or_failing_program_is_told_once_with_its_cause(void) {
    const char *const cases[][2] = {{NULL, "spd-say is not installed"},
                                    {"#!/bin/sh\necho No server >&2\nexit 1\n", "No server"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Studio studio;
        open_studio(&studio, cases[i][0]);
        for (int turn = 0; turn < 2; turn++) {
            tengen_voice_say(studio.voice, "Hello");
            let_speak(&studio, NULL);
            CHECK_INT(strstr(heard(&studio.sitting), cases[i][1]) != NULL, turn == 0);
        }
        close_studio(&studio);
    }
}
#endif

#define QUEUE_TESTS                                                                                \
    TEST(a_reader_that_queues_gets_each_message_once_as_one_line),                                 \
        TEST(a_reader_that_interrupts_gets_again_what_it_would_cut_off),                           \
        TEST(a_stream_of_messages_is_not_repeated_without_end),                                    \
        TEST(the_greeting_waits_for_a_reader_but_old_news_does_not)

#ifdef __linux__
TEST_MAIN(QUEUE_TESTS, TEST(texts_are_spoken_in_turn_and_never_as_options),
          TEST(silence_stops_the_speech_and_drops_what_waits),
          TEST(a_missing_or_failing_program_is_told_once_with_its_cause))
#else
TEST_MAIN(QUEUE_TESTS)
#endif
