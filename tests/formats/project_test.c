#include "trial.h"

#include "kit/random.h"
#include "os/files.h"

#define PROJECT "format-project"
#define HEAD "{\"format\":\"tengen-project\",\"version\":1,\"nodes\":"

static void version_1_is_read_and_written_as_it_always_was(void) {
    Buffer sample = {0};
    REQUIRE(
        os_read_file(TEST_SOURCE_FOLDER "/formats/samples/version-1.tengen", 1000, &sample, NULL));
    check_reads(PROJECT, sample.bytes, sample.length,
                "(;SZ[9]KM[7.5]PB[Zoë]PW[수진]AB[cc]AB[gg]rules[rules-superko]"
                ";W[ee]C[Two lines,\nwith \"quotes\" and ]]"
                "(;B[]dead[cc]dead[gg])(;B[ed]))(;SZ[13])",
                "", __FILE__, __LINE__);
    Record *record = must_read(PROJECT, sample.bytes, sample.length);
    Buffer written = must_write(PROJECT, record);
    CHECK_TEXT(written.bytes, sample.bytes);
    record_destroy(record);
    buffer_free(&written);
    buffer_free(&sample);
}

static void a_newer_version_is_refused_as_such(void) {
    CHECK_REFUSED(PROJECT, "{\"format\":\"tengen-project\",\"version\":2,\"nodes\":[7]}",
                  "newer Tengen: its format is version 2");
    CHECK_REFUSED(PROJECT, "{\"format\":\"tengen-project\",\"nodes\":{\"a\":1},\"version\":3}",
                  "newer Tengen");
}

static void other_tools_may_lay_it_out_again(void) {
    CHECK_READS(
        PROJECT,
        "\xEF\xBB\xBF{\r\n  \"format\": \"tengen-project\",\r\n  \"nodes\": [ { \"C\": "
        "[\"\\u00e9\\ud83d\\ude00\\\\u0000\"] } , {\"parent\": 0.0} ],\r\n \"version\": 1 }",
        "(;C[é😀\\u0000];)", "");
    CHECK_READS(PROJECT, HEAD "[{}],\"note\":[1]}", "(;)", "“note” is not known");
}

static void faults_are_refused_with_their_place(void) {
    CHECK_REFUSED(PROJECT, HEAD "[\n{},\n{\"B\" \"aa\"}]}", "Line 3, column 6: This is not valid");
    CHECK_REFUSED(PROJECT, HEAD "[{},\n{\"B\":\"a", "Line 2, column 8: The project ends too soon");
    CHECK_REFUSED(PROJECT, HEAD "[{}]", "ends too soon");
    CHECK_REFUSED(PROJECT, HEAD "[{}]}\n{}", "Line 2, column 1: There is more text");
    CHECK_REFUSED(PROJECT, HEAD "[{},{\"parent\":1}]}", "The parent of node 1");
    CHECK_REFUSED(PROJECT, HEAD "[{},{\"parent\":0.5}]}", "The parent of node 1");
    CHECK_REFUSED(PROJECT, HEAD "[{},{\"parent\":0,\"parent\":null}]}", "The parent of node 1");
    CHECK_REFUSED(PROJECT, HEAD "[{\"KM\":7.5}]}", "In node 0, “KM” is not");
    CHECK_REFUSED(PROJECT, HEAD "[{\"\":\"x\"}]}", "In node 0, “” is not");
    CHECK_REFUSED(PROJECT, HEAD "[{\"dead\":\"aa\"}]}", "“dead” is not known");
    CHECK_REFUSED(PROJECT, HEAD "[{\"state\":{\"B\":\"aa\"}}]}", "The state of node 0");
    CHECK_REFUSED(PROJECT, HEAD "[{\"state\":[\"aa\"]}]}", "The state of node 0");
    CHECK_REFUSED(PROJECT, HEAD "[{},[]]}", "Node 1 is not");
    CHECK_REFUSED(PROJECT, HEAD "[{\"C\":\"a\\u0000b\"}]}", "code that is not allowed");
    CHECK_REFUSED(PROJECT, HEAD "[{\"C\":\"a\\uzzzzb\"}]}", "code that is not allowed");
    CHECK_REFUSED(PROJECT, HEAD "[\n{\"C\":\"é\xE9\"}]}", "Line 2, column 8: The text is damaged");
    CHECK_REFUSED(PROJECT, HEAD "[{\"C\":\"a\0b\"}]}", "The text is damaged");
    CHECK_REFUSED(PROJECT, HEAD "[{}],\"nodes\":[]}", "gives “nodes” twice");
    CHECK_REFUSED(PROJECT, HEAD "[]}", "no game of Go");
    CHECK_REFUSED(PROJECT, HEAD "3}", "no list of nodes");
    CHECK_REFUSED(PROJECT, "{\"nodes\":[{}]}", "not a Tengen project");
    CHECK_REFUSED(PROJECT, "{\"format\":\"tengen-project\",\"nodes\":[{}]}", "give its version");
    CHECK_REFUSED(PROJECT, "{\"format\":\"tengen-project\",\"version\":\"1\"}", "whole number");
    CHECK_REFUSED(PROJECT, "", "not a Tengen project");
}

static void add_random_pairs(Record *record, int node, Random *random) {
    static const char *const names[] = {"B", "AB", "C", "X\"Y", "é", "parent", "state", "dead"};
    static const char *const pieces[] = {"a", "\"", "\\", "\n", "\r", "\x01", "]", "碁", "u0000"};
    for (int name = 0; name < COUNT_OF(names); name++) {
        for (int values = (int)random_below(random, 8) - 4; values > 0; values--) {
            Buffer value = {0};
            for (int length = (int)random_below(random, 5); length > 0; length--) {
                buffer_add_text(&value, pieces[random_below(random, COUNT_OF(pieces))]);
            }
            REQUIRE(record_add(record, node, names[name], buffer_text(&value)));
            buffer_free(&value);
        }
    }
}

static void saving_and_loading_is_the_identity(void) {
    for (int seed = 0; seed < 100; seed++) {
        Random random = {(uint64_t)seed};
        Record *record = record_create();
        REQUIRE(record);
        for (int count = 0; count < 30; count++) {
            int node = record_add_node(record, (int)random_below(&random, count + 1) - 1);
            add_random_pairs(record, node, &random);
        }
        record_promote(record, (int)random_below(&random, 30));
        record_detach(record, 1 + (int)random_below(&random, 29));
        Buffer saved = must_write(PROJECT, record);
        Record *loaded = must_read(PROJECT, saved.bytes, saved.length);
        Buffer before = show_record(record);
        Buffer after = show_record(loaded);
        CHECK_TEXT(after.bytes, before.bytes);
        buffer_free(&saved);
        buffer_free(&before);
        buffer_free(&after);
        record_destroy(record);
        record_destroy(loaded);
    }
}

TEST_MAIN(TEST(version_1_is_read_and_written_as_it_always_was),
          TEST(a_newer_version_is_refused_as_such), TEST(other_tools_may_lay_it_out_again),
          TEST(faults_are_refused_with_their_place), TEST(saving_and_loading_is_the_identity))
