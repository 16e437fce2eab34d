/*
 * What the commands of bogglec-print share. Most of it is for `wordsearch`: vocabulary.c prepares
 * the words; wordsearch.c hides them, or finding.c finds them in a printed puzzle; and worksheet.c
 * prints the result.
 */
#ifndef CLIENT_PRINT_PRINT_H
#define CLIENT_PRINT_PRINT_H

#include "client/print/page.h"
#include "client/request.h"

/* ---- The commands: draw.c, daily.c and wordsearch.c ---- */

void run_draw(struct client *client);
void run_puzzle(struct client *client);
void run_wordsearch(struct client *client);

/* Draws a board's tiles in the frame. The path, such as "0,1,2", may be empty. */
void draw_tiles(
    struct page *page, const struct frame *frame, const struct tiles *tiles, struct text path);

/* ---- A printed puzzle: finding.c ---- */

/* A file that has a grid, and perhaps a title above it and a list below. All zero is none. */
struct printed {
	struct buffer contents;
	struct board board;
	size_t lines_above_list; /* 0 if it has no list */
};

/* The lines of the contents that are the grid's. */
struct text printed_find_grid(struct text contents);

void printed_read(struct printed *printed, const char *path);

/* ---- The words: vocabulary.c ---- */

/* All zero is empty. */
struct vocabulary {
	struct phrases phrases;
	char language[8];
	struct buffer filler;   /* as letters= takes it */
	struct phrases message; /* its words, without punctuation */
};

/* Reads the file or the arguments; else standard input; else the list of the printed puzzle. */
void vocabulary_read(
    struct vocabulary *vocabulary, const struct client *client, const struct printed *printed);

/*
 * Gives each phrase its folded form, and a clue if they are wanted, and removes any that folds like
 * an earlier one. It leaves the connection on a dictionary that folds in the same way.
 */
void vocabulary_prepare(struct vocabulary *vocabulary, const struct client *client,
    struct connection *connection, bool wants_clues);

void vocabulary_free(struct vocabulary *vocabulary);

/* How many cells folded letters take. A cell is a letter with its marks. */
size_t count_cells(struct text folded);

/* ---- One puzzle ---- */

/* Where a word lies. */
struct place {
	size_t word;         /* its index */
	size_t first, cells; /* the first cell, and how many */
	struct step step;
};

struct word_search {
	const struct phrase **words;
	size_t count;
	struct text board; /* in its canonical form */
	/* In the order of the words. Under --solve, a word may have several places, or none. */
	struct place *places;
	size_t place_count;
	const char *seed;          /* NULL under --solve */
	size_t number;             /* among several; or 0 */
	const struct reply *reply; /* to ROLL, or else to BOARD */
};

static inline size_t
place_cell(const struct tiles *tiles, struct place place, size_t index)
{
	const ptrdiff_t stride = place.step.down * (ptrdiff_t)tiles->columns + place.step.right;

	return (size_t)((ptrdiff_t)place.first + (ptrdiff_t)index * stride);
}

static inline void
add_place(struct word_search *puzzle, struct place place)
{
	puzzle->places = require_room(puzzle->places, puzzle->place_count, sizeof(place));
	puzzle->places[puzzle->place_count++] = place;
}

/* In finding.c: sets the places of the words. The directions are as the reply to RULES has them. */
void find_places(struct word_search *puzzle, struct text directions);

/* ---- Printing it: worksheet.c ---- */

enum list_kind { LIST_OF_WORDS, LIST_OF_CLUES, LIST_OF_NOTHING };

/* What is the same for all of one command's puzzles. */
struct worksheet {
	const struct client *client;
	const struct vocabulary *vocabulary;
	struct book book;
	enum list_kind list;
	bool is_lower_case;
	bool has_own_directions; /* from directions=, and not from level= */
	char directions[32];     /* as the reply to RULES has them */
};

/* Prints the puzzle as text or as JSON, or adds its pages to the book. */
void worksheet_print(struct worksheet *sheet, const struct word_search *puzzle);

#endif
