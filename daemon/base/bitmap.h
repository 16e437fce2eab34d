/*
 * A set of numbers, as a bit for each. The bits are in pages, and a page with no member takes no
 * memory, so a few members of a large range are cheap. All zero is the empty set.
 */
#ifndef BASE_BITMAP_H
#define BASE_BITMAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	BITMAP_PAGE_BITS = 4096,
	BITMAP_LIMIT = UINT16_MAX * BITMAP_PAGE_BITS, /* every member is below this */
};

struct bitmap_page {
	uint64_t bits[BITMAP_PAGE_BITS / 64];
};

struct bitmap {
	/* By number / BITMAP_PAGE_BITS: an index into `pages`, of which the first stays empty. */
	uint16_t *directory;
	struct bitmap_page *pages;
	uint32_t directory_size, page_count;
	size_t members;
};

/* Adds or removes a number. It fails, and changes no member, if there is no memory. */
bool bitmap_set(struct bitmap *bitmap, uint32_t number, bool member);
void bitmap_free(struct bitmap *bitmap);
size_t bitmap_bytes(const struct bitmap *bitmap);

/* The most that so many more members, all in the range that begins at `first`, add to that. */
size_t bitmap_bytes_for(size_t count, size_t first, size_t range);

static inline bool
bitmap_has(const struct bitmap *bitmap, uint32_t number)
{
	const uint32_t page = number / BITMAP_PAGE_BITS, bit = number % BITMAP_PAGE_BITS;

	return page < bitmap->directory_size &&
	    (bitmap->pages[bitmap->directory[page]].bits[bit / 64] >> bit % 64 & 1) != 0;
}

#endif
