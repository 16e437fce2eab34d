/*
 * Sets a page, from the top down: a heading, a grid, and a list, which goes on to more pages if it
 * must. The viewer chooses the fonts, so the widths of text are generous guesses.
 */
#ifndef CLIENT_PRINT_PAGE_H
#define CLIENT_PRINT_PAGE_H

#include "client/print/book.h"
#include "client/terminal.h"

#define KEY_COLOUR "#c62828"

struct page {
	struct book *book;
	bool is_key;
	bool is_right_to_left;
	const char *foot; /* in small type on each page; or NULL */
	size_t number;    /* of the puzzle, beside that; or 0 */

	/* The caller leaves these at zero. */
	struct buffer *out;
	double top;       /* where the free part begins */
	double list_size; /* of its type */
};

struct point {
	double x, y;
};

/* ---- Text ---- */

/* Text is centred on its point, unless it is to begin or to end there. */
enum {
	TEXT_BEGINS = 1 << 0,
	TEXT_ENDS = 1 << 1,
	TEXT_BOLD = 1 << 2,
	TEXT_GREY = 1 << 3,
	TEXT_IN_KEY_COLOUR = 1 << 4,
	TEXT_STRUCK_OUT = 1 << 5,
};
typedef uint32_t text_style;

/* The point is at the middle of the text's height. */
void page_text(struct page *page, struct point at, double size, text_style style, struct text text);

/* In type of size 1. */
double page_text_width(struct text text);

/* Whether its first letter is of a script that runs so; or `by_default`, if it has no letter. */
bool runs_right_to_left(struct text text, bool by_default);

/* ---- The heading ---- */

/* Any of these may be NULL. */
struct heading {
	const char *title, *instructions;
	const char *name, *date; /* before the two lines that a pupil fills in */
	const char *answers;     /* stands in their place on a key */
	const char *directions;  /* for arrows: "all", or such as "E,SE" */
	bool is_mirrored;        /* so E points left */
};

/* Begins the first page. */
void page_begin(struct page *page, const struct heading *heading);

/* ---- The list ---- */

/* An entry has any of: a label, a line for its answer, which a key fills in, and a text. */
struct entry {
	char *label, *answer, *text;
	text_style style; /* of the text */
	bool is_wide;     /* it has a row to itself; the others stand in columns */
};

/* All zero is an empty list. */
struct listing {
	struct entry *each;
	size_t count;
};

/* It copies the texts, which may be empty. */
void listing_add(struct listing *listing, struct text label, struct text answer, text_style style,
    struct text text);
void listing_add_wide(struct listing *listing, text_style style, const char *format, ...)
    PRINTF_LIKE(3);

/* ---- The grid ---- */

/* Where a board's cells lie. */
struct frame {
	struct point corner;
	double cell;
	size_t columns;
	bool is_mirrored; /* the first column is on the right */
};

/* Shares the rest of the page between a grid, with cells of at most that size, and the list. */
struct frame page_place_grid(
    struct page *page, const struct tiles *tiles, double cell_most, const struct listing *listing);

struct point frame_centre(const struct frame *frame, size_t cell);

/* Once the caller has drawn the grid: sets the list, and frees it. */
void page_end(struct page *page, struct listing *listing);

#endif
