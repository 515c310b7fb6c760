#include "kit/wording.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/scratch.h"

#define GTP(input, ...)                                                                            \
    run_cli(input, (const char *const[]){"gtp", "--opponent", "puppet", __VA_ARGS__, NULL})
#define CHECK_GTP(input, output) CHECK_TEXT(GTP(input, "--seed=1").out, output)

static void the_status_tells_a_wrong_call_from_a_refused_input(void) {
    CHECK_INT(CLI("--help").status, 0);
    CHECK_HOLDS(CLI("convert", "--help").out, "Usage: tengen-cli convert IN OUT");
    CHECK_INT(CLI("juggle").status, 2);
    CHECK_INT(CLI("info").status, 2);
    CHECK_INT(CLI("info", "a", "b").status, 2);
    CHECK_INT(CLI("gtp", "--time").status, 2);
    CHECK_INT(CLI("gtp", "--set", "from").status, 2);
    CHECK_HOLDS(CLI("gtp", "--threads", "-1").errors, "--threads takes a whole number from 1 to");
    CliRun run = CLI("info", "--", "-no-such-file");
    CHECK_INT(run.status, 1);
    CHECK_HOLDS(run.errors, "-no-such-file");
    CHECK_HOLDS(CLI("gtp", "--opponent", "nobody").errors, "opponent-nobody is missing");
    CHECK_HOLDS(GTP("", "--level", "dan").errors, "has no level \"dan\". Its levels are: crash,");
    CHECK_HOLDS(GTP("", "--set", "from=x").errors, "from cannot be \"x\"");
}

static void plugins_are_listed_and_a_bad_one_is_explained(void) {
    CliRun run = CLI("plugins", "--json");
    CHECK_HOLDS(run.out, "\"id\":\"scorer-area\"");
    CHECK_HOLDS(run.out, "\"interfaces\":[\"tengen.rules/1\"]");
    Path folder = scratch_create();
    Path fake = scratch_write(&folder, "fake" TEST_LIBRARY_ENDING, "no library");
    run = CLI("plugins", "--plugin", fake.text);
    CHECK_INT(run.status, 1);
    CHECK_HOLDS(run.errors, "fake" TEST_LIBRARY_ENDING " did not load.");
    scratch_remove(&folder);
}

static void records_are_described_converted_counted_and_explained(void) {
    Path folder = scratch_create();
    Path sgf = scratch_write(
        &folder, "a.sgf",
        "(;GM[1]SZ[9]KM[7.5]PB[ \"Q\" ]AB[da:di]AW[fa:fi](;B[];W[ee])(;B[aa]))(;SZ[5])");
    Path project = path_in(&folder, "b.tengen");
    CHECK_INT(CLI("convert", sgf.text, project.text).status, 0);
    CHECK_TEXT(
        CLI("info", project.text, "--json").out,
        "{\"games\":2,\"width\":9,\"height\":9,\"komi\":7.5,\"handicap\":0,\"black\":\"\\\"Q\\\"\","
        "\"white\":\"\",\"result\":\"\",\"moves\":2,\"nodes\":4,\"black_stones\":9,\"white_"
        "stones\":10,"
        "\"warnings\":[]}\n");
    CHECK_HOLDS(CLI("score", sgf.text).out, "White leads by 8.5 points (W+8.5).");
    CHECK_HOLDS(CLI("explain", sgf.text, "e5").out, "white group of 10 stones with 17 liberties.");
    CHECK_INT(CLI("explain", sgf.text, "k10").status, 1);
    Path ladder = scratch_write(&folder, "c.sgf", "(;SZ[9]AW[cc]AB[bc][cb][dc][bd]PL[W])");
    CHECK_HOLDS(CLI("explain", ladder.text, "C7", "--json").out,
                "{\"colour\":\"white\",\"stones\":1,\"liberties\":1,\"atari\":true,\"ladder\":"
                "\"captured\"");
    scratch_remove(&folder);
}

static void gtp_frames_its_responses_as_the_protocol_says(void) {
    CHECK_GTP("# a comment\n\n7 protocol_version\r\n\tname # why\nknown_command undo\n8 dance\n9\n"
              "komi x\nquit\nname\n",
              "=7 2\n\n= Tengen\n\n= true\n\n?8 unknown command\n\n?9 unknown command\n\n"
              "? syntax error\n\n= \n\n");
}

static void gtp_plays_refuses_and_takes_back(void) {
    CHECK_GTP(
        "boardsize 26\nboardsize 3\nundo\nplay b a3\nplay w A3\nplay w d4\nplay red a1\n"
        "genmove b\nreg_genmove w\nlist_stones black\nundo\nlist_stones black",
        "? unacceptable size\n\n= \n\n? cannot undo\n\n= \n\n? illegal move\n\n? illegal move\n\n"
        "? syntax error\n\n= B3\n\n= C3\n\n= A3 B3\n\n= \n\n= A3\n\n");
    CHECK_GTP("play b pass\ngenmove b\nplay b pass\nplay w pass\nplay b pass\ngenmove w",
              "= \n\n= A19\n\n= \n\n= \n\n= \n\n= pass\n\n");
    CHECK_TEXT(GTP("genmove b", "--set", "from=1").out, "= B19\n\n");
    CHECK_TEXT(GTP("genmove b", "--level", "resign").out, "= resign\n\n");
    CHECK_TEXT(GTP("genmove b", "--level", "resign", "--no-resign").out, "= A19\n\n");
    CHECK_HOLDS(GTP("genmove b\nname", "--level", "crash").out,
                "? opponent-puppet failed. It crashed");
}

static void gtp_places_handicaps(void) {
    CHECK_GTP("fixed_handicap 10\nfixed_handicap 5\nfixed_handicap 2\nclear_board\n"
              "set_free_handicap a1 a1\nset_free_handicap a1 pass\nset_free_handicap a1 b2\nundo\n"
              "boardsize 5\nplace_free_handicap 25\n",
              "? invalid number of stones\n\n= D4 Q16 D16 Q4 K10\n\n? board not empty\n\n= \n\n"
              "? bad vertex list\n\n? bad vertex list\n\n= \n\n? cannot undo\n\n= \n\n"
              "? invalid number of stones\n\n");
}

static void gtp_shares_out_the_time(void) {
    CliRun run =
        GTP("boardsize 9\ntime_settings 0 1 0\ngenmove b\ntime_settings 60 0 0\ngenmove w\n"
            "time_left b 8 2\ngenmove b\n",
            "--level", "clock");
    CHECK_TEXT(run.errors,
               "Warning: Given 0 ms.\nWarning: Given 1000 ms.\nWarning: Given 3000 ms.\n");
}

static void gtp_loads_a_record_and_scores_it(void) {
    Path folder = scratch_create();
    Path sgf =
        scratch_write(&folder, "a.sgf",
                      "(;SZ[7]KM[0.5]AB[ca:cg][ab:bb][af:bf]AW[da:eg][fb:gb][ff:gf];B[gd];W[ad])");
    Buffer input = {0};
    WORDING_ADD(NULL, &input,
                "loadsgf %1\nfinal_status_list dead\nfinal_score\nloadsgf %1 2\nlist_stones black\n"
                "final_status_list seki\n",
                sgf.text);
    CHECK_GTP(buffer_text(&input),
              "= \n\n= A4\nG4\n\n= W+7.5\n\n= \n\n= C7 A6 B6 C6 C5 C4 G4 C3 A2 B2 C2 C1\n\n= \n\n");
    buffer_free(&input);
    scratch_remove(&folder);
}

static void a_bench_repeats_its_signature(void) {
    CliRun first = CLI("bench", "--playouts", "200", "--json");
    CliRun second = CLI("bench", "--playouts", "200", "--json");
    CliRun other = CLI("bench", "--playouts", "200", "--json", "--seed", "5");
    REQUIRE(strstr(first.out, "signature"));
    CHECK_HOLDS(second.out, strstr(first.out, "signature"));
    CHECK(!strstr(other.out, strstr(first.out, "signature")));
}

TEST_MAIN(TEST(the_status_tells_a_wrong_call_from_a_refused_input),
          TEST(plugins_are_listed_and_a_bad_one_is_explained),
          TEST(records_are_described_converted_counted_and_explained),
          TEST(gtp_frames_its_responses_as_the_protocol_says),
          TEST(gtp_plays_refuses_and_takes_back), TEST(gtp_places_handicaps),
          TEST(gtp_shares_out_the_time), TEST(gtp_loads_a_record_and_scores_it),
          TEST(a_bench_repeats_its_signature))
