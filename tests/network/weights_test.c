#include "kit/notes.h"
#include "os/files.h"
#include "support/check.h"
#include "support/load.h"
#include "tengen/opponent.h"

#define NAME "opponent-network.weights"

/* Starts the opponent on a folder that holds these bytes as its weights, or nothing for NULL. */
static void check_start(const char *bytes, size_t length, const char *refusal) {
    Path folder = scratch_create();
    REQUIRE(!bytes || os_write_file(path_in(&folder, NAME).text, bytes, length, NULL));
    Loaded loaded = load_plugin("opponent-network", TENGEN_OPPONENT_1);
    const TengenOpponent *opponent = loaded.table;
    Notes notes;
    TengenOpponentSetup setup = {.size = sizeof setup, .library_folder = folder.text};
    TengenOpponentState *state = opponent->create(&setup, notes_init(&notes, NULL));
    CHECK_INT(state == NULL, refusal != NULL);
    if (refusal) {
        CHECK_HOLDS(notes_error(&notes), refusal);
        CHECK_HOLDS(notes_error(&notes), NAME);
    }
    opponent->destroy(state);
    notes_clear(&notes);
    os_library_close(loaded.library);
    scratch_remove(&folder);
}

static void a_damaged_file_is_refused_by_name(void) {
    Buffer file = {0};
    REQUIRE(os_read_file(TEST_BUILD_FOLDER "/lib/tengen/plugins/" NAME, 2000000, &file, NULL));
    check_start(file.bytes, file.length, NULL);
    const size_t lengths[] = {0, 7, 15, 16, file.length / 2, file.length - 1, file.length + 1};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        check_start(file.bytes, lengths[i], "is damaged");
    }
    const size_t places[] = {0, 8, 12, 16, file.length / 2, file.length - 1};
    for (int i = 0; i < COUNT_OF(places); i++) {
        file.bytes[places[i]] ^= 2;
        check_start(file.bytes, file.length, places[i] == 8 ? "another version" : "is damaged");
        file.bytes[places[i]] ^= 2;
    }
    buffer_free(&file);
}

static void a_file_with_the_right_checksum_must_still_be_whole(void) {
    /* The CRC-32 of "123456789" is CBF43926. */
    static const char stub[] = "TENGENNW\2\0\0\0\x26\x39\xF4\xCB"
                               "123456789";
    check_start(stub, sizeof stub - 1, "is damaged");
}

static void a_missing_file_is_named(void) { check_start(NULL, 0, NAME); }

TEST_MAIN(TEST(a_damaged_file_is_refused_by_name),
          TEST(a_file_with_the_right_checksum_must_still_be_whole), TEST(a_missing_file_is_named))
