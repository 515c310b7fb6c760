#include "komi.h"

#include "common-format/game_info.h"
#include "tengen/go.h"

enum { QUARTER = TENGEN_POINT / 4, HALF = TENGEN_POINT / 2 };

static bool has_chinese_rules(const SgfNode *node) {
    const RawPair *rules = node->game.root == node->number ? node_find(node, "RU") : NULL;
    return rules && (span_find(rules->value, "hinese") || span_equals(rules->value, "cn"));
}

/* Fox counts in hundredths, and Chinese rules in stones, each of which is worth two points. Copies
 * of Fox's files often lose its name, so its usual values are known without it. */
static int32_t in_points(const SgfNode *node, int32_t komi) {
    int whole = komi % TENGEN_POINT == 0 ? komi / TENGEN_POINT : 0;
    bool usual = whole == 275 || whole == 325 || whole == 375 || whole == 550 || whole == 650 ||
                 whole == 750;
    if (usual || (node->game.from_fox && whole != 0 && whole % QUARTER == 0 && whole >= -1000 &&
                  whole <= 1000)) {
        bool in_stones = whole % HALF != 0 || (whole == 350 && has_chinese_rules(node));
        return in_stones ? 2 * whole : whole;
    }
    bool in_stones = (komi == 275 || komi == 325 || komi == 375) &&
                     (node->game.from_fox || has_chinese_rules(node));
    return in_stones ? 2 * komi : komi;
}

void add_komi(SgfNode *node, const RawPair *pair, Span value) {
    int32_t komi = 0;
    bool is_number = parse_points(span_excerpt(value).text, &komi);
    if ((!is_number && !points_in(value, &komi)) || (is_number && in_points(node, komi) == komi)) {
        reading_add(node->reading, node->number, "KM", value);
        return;
    }
    ShortText points = points_text(in_points(node, komi));
    WARN_AT(node->reading, pair->value.start, TR("The komi “%1” was read as %2 {point|points}."),
            span_excerpt(value).text, points.text);
    reading_add_text(node->reading, node->number, "KM", points.text);
}

void add_komi_from_ko(SgfNode *node, const RawPair *pair, Span value) {
    int32_t komi = 0;
    if (points_in(value, &komi)) {
        ShortText points = points_text(in_points(node, komi));
        WARN_AT(node->reading, pair->value.start,
                TR("The value of KO was taken as a komi of %1 {point|points}."), points.text);
        reading_add_text(node->reading, node->number, "KM", points.text);
    }
}
