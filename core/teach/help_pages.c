/* Each paragraph is translated by itself. */
#include "teach/help_pages.h"

#include "describe/describer.h"
#include "kit/text.h"

#include <stdlib.h>

static const char *const RULES[] = {
    TR("Two players, %B and %W, take turns to place a stone where the lines cross. %B starts. "
       "A stone never moves. The aim is to hold more of the board than the other player."),
    TR("Stones of one colour that touch along a line are a group. The empty points next to a group "
       "are its liberties. Diagonals do not count. When the other player fills the last liberty, "
       "the group is captured and leaves the board."),
    TR("You may not play a stone that leaves its own group with no liberty, unless it captures: "
       "captured stones come off first. And you may not bring back an earlier position, so a "
       "single stone that has just captured one cannot be taken back at once. That is ko."),
    TR("You may pass instead of playing. Two passes in a row end the game. Stones that could not "
       "avoid capture are then marked dead and come off. If you disagree about them, resume play "
       "and find out."),
    TR("Each player counts their stones on the board and the empty points that only they surround. "
       "%W adds the komi. The higher total wins. A player may also resign at any time."),
    TR("These are the usual rules here. New game offers others, which differ in small ways: some "
       "count surrounded points and prisoners instead of stones, and that nearly always names the "
       "same winner. In Capture Go the first capture wins."),
    NULL};

static const char *const KOMI[] = {
    TR("%B plays first, and that is worth several points. To make the game fair, %W is given some "
       "points at the count. These are the komi."),
    TR("The usual komi here is 7.5. The half point means that no game is drawn. A 9 by 9 board has "
       "81 points, so %B needs 45 of them to win: 45 against 36 and 7.5."),
    TR("A handicap makes a game between unequal players fair. The weaker one takes %B and starts "
       "with two or more stones on the board, and the komi is usually only 0.5."),
    TR("Strength is given in ranks. A beginner is about 30 kyu, and the number falls with skill "
       "to 1 kyu. After that come 1 dan, 2 dan and so on. On the large board, one rank is about "
       "one handicap stone."),
    NULL};

static const char *const BOARDS[] = {
    TR("Start on 9 by 9. A game has about 50 moves and takes 10 to 20 minutes, so you soon see "
       "what "
       "your moves led to. Play many, and expect to lose the first ones."),
    TR("13 by 13 has room for several fights at once. A game has about 120 moves and takes 20 to "
       "45 minutes. Try it once you can tell living groups from dead ones."),
    TR("19 by 19 is the full board. A game has about 250 moves and takes one or two hours. The "
       "rules are the same on every board."),
    TR("There is no clock unless you ask for one, and your game is saved after every move, so you "
       "can stop at any time."),
    NULL};

static const char *const HINTS[] = {
    TR("Hints are switched in the Learn menu. A line under the panel then describes the group at "
       "the cursor, and a screen reader hears each hint in the point's name."),
    TR("A ring around a stone: it is in atari. A diamond: you capture by playing there."),
    TR("Full hints add more. Steps on a stone: a ladder catches it, along the small squares. Two "
       "dots on a stone: it can never be captured. An oval: a real eye, or with a stroke through "
       "it, a false one. Two slashes: a cutting point. An equals sign: a neutral point."),
    TR("Full hints also stop you once before you put your own stones in atari, fill your own eye, "
       "or pass with a border open. Make the same move again if you mean it."),
    TR("A star marks a suggested move. Question marks show what is still open when you ask whether "
       "the game is over. Both come from the computer looking ahead for a moment, so they can be "
       "wrong."),
    NULL};

static const char *const GLOSSARY[] = {
    TR("Alive: said of a group that cannot be captured, usually because it can make two eyes."),
    TR("Approach: a move near the other player's lone corner stone."),
    TR("Atari: having only one liberty left, so that the next move could capture."),
    TR("Attachment: a stone played against one of the other player's, with no friend beside it."),
    TR("Bamboo joint: two pairs of stones with a gap between them, which can connect in two ways."),
    TR("Base: room for two eyes along the edge."),
    TR("Byo-yomi: short periods for each move, after a player's main time has run out."),
    TR("Cap: a move two lines above the other player's stone, in its way to the centre."),
    TR("Capturing race: a fight between groups that surround each other, and cannot make two "
       "eyes."),
    TR("Connect and die: stones in atari that would still be in atari after connecting."),
    TR("Cut: a move that keeps the other player's stones from joining."),
    TR("Dame: a neutral point, which neither side can surround."),
    TR("Dan and kyu: ranks. Kyu ranks count down from about 30 to 1, and dan ranks then count up."),
    TR("Dead: said of stones that could not avoid capture. They come off at the end of the game."),
    TR("Descent: a step straight toward the edge from a stone of your own."),
    TR("Double atari: one move that puts two groups in atari."),
    TR("Empty triangle: three stones in an L, with the fourth point of their square empty."),
    TR("Enclosure: two stones that hold a corner."),
    TR("Endgame: the last part of a game, in which the borders are closed."),
    TR("Extension: a move along the side, a few points from your own stones."),
    TR("Eye: an empty point, or a few, that one group surrounds."),
    TR("Eye space: the empty points inside a group, from which it has to make its eyes."),
    TR("False eye: a point that looks like an eye, but whose stones can be put in atari "
       "separately."),
    TR("Framework: an area that is sketched out, but is not yet territory."),
    TR("Group: stones of one colour that are joined along the lines."),
    TR("Handicap: stones that the weaker player starts with."),
    TR("Hane: a move that bends around a touching stone of the other player's."),
    TR("Invasion: a move deep inside the other player's framework, which has to live or run."),
    TR("Joseki: a well-known sequence in a corner, fair to both sides."),
    TR("Knight's move: a move two points along and one across from a stone of your own."),
    TR("Ko: a single stone that could be captured back and forth. It may not be retaken at once."),
    TR("Ko threat: a move elsewhere that needs an answer, after which the ko may be retaken."),
    TR("Komi: points that %W gets for playing second."),
    TR("Ladder: a chase in a zigzag, with an atari at every step."),
    TR("Ladder breaker: a stone in the path of a ladder, which makes it fail."),
    TR("Liberty: an empty point next to a group, along a line."),
    TR("Monkey jump: a long slide from the second line along the edge, into the other player's "
       "area."),
    TR("Net: a move that traps stones without putting them in atari."),
    TR("One-point jump: a move that skips one point in a straight line from a stone of your own."),
    TR("Peep: a move that threatens to cut."),
    TR("Pincer: an attack on an approaching stone from its other side."),
    TR("Placement: a stone put straight onto a vital point inside the other player's group."),
    TR("Prisoner: a captured stone."),
    TR("Reduction: a move at the rim of a framework, which keeps it small and can get away."),
    TR("Seki: groups that both live without two eyes, because whoever attacks is captured first."),
    TR("Self-atari: a move that leaves your own stones with one liberty."),
    TR("Sente and gote: a move in sente must be answered. A move in gote gives up the lead."),
    TR("Shoulder hit: a move diagonally above the other player's stone."),
    TR("Snapback: giving up one stone, in order to capture the stones that took it."),
    TR("Star point: one of the dots on the board. They only help you find your way."),
    TR("Suicide: a move that would leave its own group with no liberty, and captures nothing."),
    TR("Superko: the rule that no earlier position of the whole board may come back."),
    TR("Tengen: the point at the centre of the board."),
    TR("Territory: empty points that only one player's living stones surround."),
    TR("Tesuji: a clever local move, such as a net or a snapback."),
    TR("Thickness: a strong wall that faces outward, and is in no danger."),
    TR("Three-three and three-four points: corner points, named by their lines from the two "
       "edges."),
    TR("Throw-in: a stone given up to take away a liberty, or to make an eye false."),
    TR("Tiger's mouth: an empty point with three stones of one colour beside it."),
    TR("Vital point: the point that decides whether a group gets two eyes."),
    TR("Wedge: a move between two of the other player's stones."),
    NULL};

static const char *const HISTORY[] = {
    TR("Go comes from China, where it is called weiqi. It was already well known there some 2,500 "
       "years ago, and it came to be counted among the four arts of a scholar, with music, "
       "calligraphy and painting."),
    TR("It reached Korea, as baduk, and Japan, as igo, by about the seventh century. From the "
       "early 1600s the government of Japan paid four schools of players, whose rivalry raised "
       "the level of play for two and a half centuries."),
    TR("Europe and America took it up from the late 1800s, under its Japanese name and with its "
       "Japanese terms. In 2016 a program, AlphaGo, beat Lee Sedol, one of the best players in "
       "the world, and players have been learning from programs since."),
    NULL};

static const struct {
    const char *title;
    const char *const *paragraphs;
} PAGES[] = {{TR("The rules"), RULES},
             {TR("Komi, handicaps and ranks"), KOMI},
             {TR("Which board, and how long it takes"), BOARDS},
             {TR("Glossary"), GLOSSARY},
             {TR("A short history"), HISTORY},
             {TR("What the hints mean"), HINTS}};

const char *help_title(int index) {
    return index >= 0 && index < COUNT_OF(PAGES) ? PAGES[index].title : NULL;
}

typedef struct Entry {
    const char *english;
    const char *key; /* the term, or its reading */
    size_t key_length;
    size_t hidden; /* bytes at the start that are not shown */
} Entry;

/* A translation may start with "[reading]", where its characters do not give the order. */
static Entry entry_of(const Wording *wording, const char *english) {
    const char *text = wording_translate(wording, english);
    const char *end = text[0] == '[' ? strchr(text, ']') : NULL;
    return end ? (Entry){english, text + 1, (size_t)(end - text) - 1, (size_t)(end - text) + 1}
               : (Entry){english, text, strcspn(text, ":"), 0};
}

static int by_key(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    int order =
        memcmp(a->key, b->key, a->key_length < b->key_length ? a->key_length : b->key_length);
    return order ? order : (int)a->key_length - (int)b->key_length;
}

static void add_glossary(const Wording *wording, Buffer *out) {
    Entry entries[COUNT_OF(GLOSSARY) - 1];
    for (int i = 0; i < COUNT_OF(entries); i++) {
        entries[i] = entry_of(wording, GLOSSARY[i]);
    }
    qsort(entries, COUNT_OF(entries), sizeof *entries, by_key);
    for (int i = 0; i < COUNT_OF(entries); i++) {
        Buffer text = {0};
        WORDING_ADD(wording, &text, entries[i].english);
        if (!text.failed) {
            buffer_add_item(out, "\n\n", buffer_text(&text) + entries[i].hidden);
        }
        out->failed |= text.failed;
        buffer_free(&text);
    }
}

void help_add_text(const Wording *wording, Buffer *out, int index) {
    if (PAGES[index].paragraphs == GLOSSARY) {
        add_glossary(wording, out);
        return;
    }
    for (const char *const *paragraph = PAGES[index].paragraphs; *paragraph; paragraph++) {
        WORDING_ADD_ITEM(wording, out, "\n\n", *paragraph);
    }
}
