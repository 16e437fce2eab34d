/* A book gathers pages of SVG, and prints them as one file: in SVG, or in PDF. */
#ifndef CLIENT_PRINT_BOOK_H
#define CLIENT_PRINT_BOOK_H

#include "client/command.h"

/* In millimetres, as are all lengths. With a margin around it, it fits both A4 and Letter. */
#define PAGE_WIDTH 186.0
#define PAGE_HEIGHT 255.0

struct book {
	bool is_wanted; /* there is --svg or --pdf */
	bool is_pdf;
	bool has_puzzles, has_keys;  /* which pages it should be given */
	struct buffer puzzles, keys; /* their elements, with a NUL before each page */
	size_t count;
};

/* Reads --svg, --pdf and --key. Only a PDF has the puzzles as well as their keys. */
struct book book_begin(const struct client *client);

/* Begins a page, and returns the buffer that its elements go to. */
struct buffer *book_add_page(struct book *book, bool is_key);

/* Prints the puzzles and then the keys, if the book is wanted, and frees it. */
void book_end(struct book *book);

#endif
