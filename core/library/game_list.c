#include "library/game_list.h"

#include "game/result.h"
#include "kit/text.h"
#include "library/folding.h"
#include "store/profiles.h"

#include <stdlib.h>

/* Folded, with a NUL after each. */
static void split_words(const char *text, Buffer *words) {
    add_folded(words, text ? text : "");
    for (size_t i = 0; i < words->length; i++) {
        words->bytes[i] = words->bytes[i] == ' ' ? '\0' : words->bytes[i];
    }
}

static bool has_words(const GameRows *all, const GameRow *row, const Buffer *words) {
    for (size_t at = 0; at < words->length; at += strlen(words->bytes + at) + 1) {
        if (!strstr(all->folded.bytes + row->folded, words->bytes + at)) {
            return false;
        }
    }
    return true;
}

/* False for lack of memory, here and in sort_rows. */
static bool choose_rows(GameList *list, const TengenGameQuery *query, int64_t profile,
                        const SearchResult *found) {
    GameRows *all = &list->all;
    Buffer words = {0};
    split_words(query->words, &words);
    bool ready = !words.failed && (words.length == 0 || game_rows_fold(all)) &&
                 ARRAY_RESERVE(list->rows, list->capacity, all->count);
    for (int i = 0; ready && i < all->count; i++) {
        const GameRow *row = &all->items[i];
        if ((!query->own_only || row->profile == profile) &&
            (!query->by_position || search_result_game(found, row->id)) &&
            has_words(all, row, &words)) {
            list->rows[list->count++] = (ListedRow){row, 0, ""};
        }
    }
    buffer_free(&words);
    return ready;
}

static int compare_rows(const void *a, const void *b) {
    const ListedRow *left = a;
    const ListedRow *right = b;
    if (left->number != right->number) {
        return left->number < right->number ? -1 : 1;
    }
    int order = strcmp(left->key, right->key);
    return order ? order : (left->row > right->row) - (left->row < right->row);
}

static int compare_reversed(const void *a, const void *b) { return compare_rows(b, a); }

static void give_text_keys(GameList *list, int column, Buffer *keys) {
    for (int i = 0; i < list->count; i++) {
        add_folded(keys, game_list_cell(list, i, column));
        buffer_add_char(keys, '\0');
    }
    const char *key = keys->bytes;
    for (int i = 0; !keys->failed && i < list->count; i++, key += strlen(key) + 1) {
        list->rows[i].key = key;
    }
}

static bool sort_rows(GameList *list, int order, bool reversed) {
    bool by_column = order >= 0 && order < TENGEN_COLUMN_COUNT;
    Buffer keys = {0};
    if (order == TENGEN_COLUMN_SIZE || order == TENGEN_COLUMN_MOVES) {
        for (int i = 0; i < list->count; i++) {
            const GameRow *row = list->rows[i].row;
            list->rows[i].number = order == TENGEN_COLUMN_SIZE ? row->area : row->moves;
        }
    } else if (by_column) {
        give_text_keys(list, order, &keys);
    }
    bool has_keys = !keys.failed;
    if (has_keys && list->count > 1 && (by_column || reversed)) {
        qsort(list->rows, (size_t)list->count, sizeof *list->rows,
              reversed ? compare_reversed : compare_rows);
    }
    buffer_free(&keys);
    return has_keys;
}

bool game_list_find(GameList *list, Store *store, const TengenGameQuery *query,
                    const SearchResult *found, const TengenReporter *reporter) {
    list->count = 0;
    bool listed = game_rows_refresh(&list->all, store, reporter) &&
                  ((choose_rows(list, query, store_current_profile(store), found) &&
                    sort_rows(list, query->order, query->reversed)) ||
                   report_no_memory(reporter));
    list->count = listed ? list->count : 0;
    return listed;
}

int64_t game_list_id(const GameList *list, int row) {
    return row >= 0 && row < list->count ? list->rows[row].row->id : 0;
}

const char *game_list_cell(const GameList *list, int row, int column) {
    bool there = row >= 0 && row < list->count && column >= 0 && column < TENGEN_COLUMN_COUNT;
    return there ? game_row_cell(&list->all, list->rows[row].row, column) : "";
}

static void add_unless_empty(const Wording *wording, Buffer *out, const char *sentence,
                             const char *text) {
    if (text[0]) {
        WORDING_ADD_ITEM(wording, out, " ", sentence, text);
    }
}

void game_list_describe(const GameList *list, int row, const Wording *wording, Buffer *out) {
    const char *black = game_list_cell(list, row, TENGEN_COLUMN_BLACK);
    const char *white = game_list_cell(list, row, TENGEN_COLUMN_WHITE);
    const char *date = game_list_cell(list, row, TENGEN_COLUMN_DATE);
    const char *result = game_list_cell(list, row, TENGEN_COLUMN_RESULT);
    WORDING_ADD(wording, out,
                date[0] ? TR("%1 against %2, %5, %3, %4 {move|moves}.")
                        : TR("%1 against %2, %3, %4 {move|moves}."),
                black[0] ? black : STONE_NAME(TENGEN_BLACK),
                white[0] ? white : STONE_NAME(TENGEN_WHITE),
                game_list_cell(list, row, TENGEN_COLUMN_SIZE),
                game_list_cell(list, row, TENGEN_COLUMN_MOVES), date);
    wording_add_space(out);
    if (result[0]) {
        result_add_sentence(wording, out, result);
        wording_end_sentence(out);
    } else {
        WORDING_ADD(wording, out, TR("No result."));
    }
    add_unless_empty(wording, out, TR("%1."), game_list_cell(list, row, TENGEN_COLUMN_EVENT));
    add_unless_empty(wording, out, TR("Tags: %1."), game_list_cell(list, row, TENGEN_COLUMN_TAGS));
    add_unless_empty(wording, out, TR("Code %1."), game_list_cell(list, row, TENGEN_COLUMN_CODE));
}

void game_list_free(GameList *list) {
    free(list->rows);
    game_rows_free(&list->all);
    *list = (GameList){0};
}
